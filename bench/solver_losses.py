"""What searching over events gains in proofs of loss: python3 -m bench.solver_losses

Takes the lost deals among 300 fresh Yukon deals, and gives each to the walk over positions too.
"""

from math import inf
from statistics import median
from time import process_time

from game import Position, deal
from game.solver.search import Verdict, solve
from game.solver.walk import MOST_POSITIONS, Walk

NUMBERS = range(700_001, 700_301)


def walk_proves(position: Position) -> bool:
    walk = Walk(position)
    for _ in walk.run(MOST_POSITIONS):
        pass
    if not walk.has_proved_loss and not walk.is_full:
        raise SystemExit(f"the walk wins a position that the solver calls lost: {position}")
    return walk.has_proved_loss


def main() -> None:
    solved = {number: solve(deal(number), inf, 100_000, process_time) for number in NUMBERS}
    lost = {number: each for number, each in solved.items() if each.verdict == Verdict.LOST}
    nodes = [each.nodes for each in lost.values()]
    seconds = sum(each.seconds for each in lost.values())
    print(f"{len(lost)} of {len(NUMBERS)} deals proved lost in {seconds:.2f} s")
    print(
        f"nodes: median {median(nodes):.0f}, most {max(nodes)}; {nodes.count(1)} needed no choice", flush=True
    )
    start = process_time()
    proved = sum(walk_proves(deal(number)) for number in lost)
    print(
        f"the walk, with {MOST_POSITIONS} positions each, proves {proved} in {process_time() - start:.0f} s"
    )


if __name__ == "__main__":
    main()
