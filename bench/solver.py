"""The solver's speed on one core, beside KPat's if that is installed: python3 -m bench.solver

Times are this process's processor time, and include shortening the line and replaying it.
"""

import json
import os
import re
import shutil
import subprocess
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from game import Position, deal
from game.rules.moves import FOUNDATION
from game.rules.position import replay
from game.rules.variants import VARIANTS
from game.solver.blind import best_visible_move, is_shuttle
from game.solver.search import Guide, Search, Solution, Verdict, solve

LABELLED = Path(__file__).resolve().parents[2] / "shared" / "data" / "labelled.jsonl"
SECONDS = 10
SLICE = 0.03
KPAT_DEALS = 200


def timed(position: Position) -> Solution:
    return solve(position, SECONDS, clock=process_time)


def report(name: str, solutions: Sequence[Solution]) -> None:
    counts = Counter(solution.verdict for solution in solutions)
    times = sorted(each.seconds if each.verdict != Verdict.UNKNOWN else inf for each in solutions)
    verdicts = "/".join(str(counts[verdict]) for verdict in Verdict)
    within = " ".join(f"{mean(time <= limit for time in times):7.1%}" for limit in (0.1, 1, SECONDS + 1))
    slowest = max(time for time in times if time < inf)
    print(f"{name:32}{verdicts:>16} {within} {median(times) * 1000:7.1f} {slowest * 1000:8.0f}", flush=True)


def labelled() -> None:
    if not LABELLED.exists():
        print("no labelled positions beside the checkout")
        return
    groups: dict[str, list[Solution]] = {}
    for row in map(json.loads, LABELLED.read_text(encoding="utf-8").splitlines()):
        position = Position.parse(row["position"])
        solution = timed(position)
        if {solution.verdict.value, row["verdict"]} == {"won", "lost"}:
            raise SystemExit(f"{solution.verdict}, but labelled {row['verdict']}: {position}")
        if row["kind"] == "deal":
            groups.setdefault(f"{position.variant.id}, labelled {row['verdict']}", []).append(solution)
        elif row["kind"] == "midgame":
            groups.setdefault(f"{position.variant.id}, labelled mid-game", []).append(solution)
    for name, solutions in sorted(groups.items()):
        report(name, solutions)


def strayed(wins: Sequence[Guide], random: Random, most_moves: int) -> Iterator[tuple[Position, Guide]]:
    """A player who follows a line some way into its first half, and then makes random moves."""
    for start, line in wins:
        followed = random.randrange(len(line) // 2)
        position = left_at = replay(start, line[:followed])[-1]
        for _ in range(random.randint(1, most_moves)):
            if moves := position.moves():
                position = position.play(random.choice(moves))
        yield position, (left_at, line[followed:])


def fresh(variant: str, numbers: range) -> str:
    """Report on deals and on positions from them. Returns a line about the quality of the answers."""
    starts = [deal(number, variant) for number in numbers]
    solutions = [timed(start) for start in starts]
    report(f"{variant}, fresh deals", solutions)
    wins = [(start, each.line) for start, each in zip(starts, solutions, strict=True) if each.line]
    random = Random(numbers[0])
    report(f"{variant}, fresh mid-game", [timed(position) for position, _ in strayed(wins, random, 20)])
    searches = [Search(position, guide, process_time) for position, guide in strayed(wins, random, 1)]
    report(f"{variant}, a move off the line", [each.advance(SECONDS) or each.conclude() for each in searches])

    made = [pair for start, line in wins for pair in zip(replay(start, line), line, strict=False)]
    table_moves = sum(move.target != FOUNDATION for _, move in made) / len(wins)
    shuttles = sum(is_shuttle(*pair) for pair in made) / len(wins)
    overrun = max(_longest_slice(start) for start in starts[:100]) - SLICE
    visible = max(_visible_hint_time(position) for position, _ in made[:2000])
    return (
        f"{variant}: a line has {table_moves:.1f} moves between columns, {shuttles:.1f} of them shuttles;"
        f" worst slice overrun {max(overrun, 0) * 1000:.1f} ms; slowest visible hint {visible * 1000:.1f} ms"
    )


def _longest_slice(position: Position) -> float:
    search, longest, solution = Search(position, clock=process_time), 0.0, None
    for _ in range(round(SECONDS / SLICE)):
        start = process_time()
        solution = search.advance(SLICE)
        longest = max(longest, process_time() - start)
        if solution:
            break
    return longest


def _visible_hint_time(position: Position) -> float:
    start = process_time()
    best_visible_move(position)
    return process_time() - start


def beside_kpat(first: int) -> None:
    kpat = shutil.which("kpat") or shutil.which("/usr/games/kpat")
    if kpat is None:
        print("KPat is not installed")
        return
    before = os.times()
    command = [kpat, "--solve", "10", "--start", "1", "--end", str(KPAT_DEALS)]  # 10 is its Yukon.
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    after = os.times()
    budget = after.children_user + after.children_system - before.children_user - before.children_system
    theirs = Counter(re.findall(r"^\d+ (won|lost|unknown)", run.stdout + run.stderr, re.MULTILINE))
    print(f"KPat, {KPAT_DEALS} of its own Yukon deals: {dict(theirs)} in {budget:.1f} s")
    start = process_time()
    ours = Counter(
        str(solve(deal(number), min(SECONDS, start + budget - process_time()), clock=process_time).verdict)
        for number in range(first, first + KPAT_DEALS)
    )
    seconds = process_time() - start
    print(f"this solver, {KPAT_DEALS} fresh ones within that time: {dict(ours)} in {seconds:.1f} s")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=700_001, help="the first fresh deal")
    parser.add_argument("--deals", type=int, default=2000, help="fresh deals of one deck; a quarter for two")
    arguments = parser.parse_args()
    print(f"{'':32}{'won/lost/unknown':>16}   0.1 s     1 s    10 s  median  slowest (ms)")
    labelled()
    notes = [
        fresh(variant.id, range(arguments.first, arguments.first + arguments.deals // variant.decks**2))
        for variant in VARIANTS.values()
    ]
    print(*notes, sep="\n")
    beside_kpat(arguments.first)


if __name__ == "__main__":
    main()
