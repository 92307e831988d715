"""What a move costs in a small tree and in a large one, saving included: python -m bench.tree

This is Python's part, in CPU time, with the database in memory. ``bench.store`` has the same for the page.
"""

from gc import freeze
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from game.play.catalogue import Catalogue
from game.play.links import Opening
from game.play.profile import Profile
from game.play.session import Session
from game.play.store.store import Store
from game.rules.position import Position
from tests.play.memory import MemoryDatabase, MemoryLocalStorage

SMALL, LARGE, ROUNDS = 50, 5000, 15
TIMED = 300
"""Moves and undos: enough to include several saves of the whole game."""
SHUTTLE = Position.parse(
    "yukon | KC 7D 7H 6S | <7S> 9H 8S | <8H> <8D> 9D | KH QH JH TH | KD QD JD TD | KS QS JS TS 9S | - | -"
)
CATALOGUE = Catalogue(lambda name: (Path(__file__).parents[1] / "static/deals" / name).read_bytes())


def stray(session: Session, random: Random) -> None:
    """A random move, or now and then an undo."""
    moves = session.game.position.moves()
    if moves and random.random() > 0.3:
        session.play(random.choice(moves))
    else:
        session.undo()


def shuttle(session: Session, random: Random) -> None:
    session.play(session.game.position.moves()[0])


def grown(size: int, is_one_line: bool, seed: int) -> Session:
    random, profile = Random(seed), Profile(Store(MemoryDatabase(), MemoryLocalStorage()), lambda: 0)
    opening = Opening(SHUTTLE) if is_one_line else Opening.of_deal("yukon", 4)
    session = Session(profile, CATALOGUE, lambda: 0, random, opening)
    while len(session.game.tree.nodes) < size:
        (shuttle if is_one_line else stray)(session, random)
        if not is_one_line and random.random() < 0.02:
            session.restart()
    if not is_one_line:
        session.restart()
    return session


def cost(size: int, is_one_line: bool, seed: int) -> float:
    """In microseconds. Both sizes make the same moves."""
    session, random = grown(size, is_one_line, seed), Random(-seed)
    session.play(session.game.position.moves()[0])
    freeze()
    before = process_time()
    for _ in range(TIMED):
        (shuttle if is_one_line else stray)(session, random)
    return (process_time() - before) * 1e6 / TIMED


def main() -> None:
    print(f"median µs of {ROUNDS}{SMALL:10} moves{LARGE:8} moves   ratio")
    for name, is_one_line in (("many branches", False), ("one line", True)):
        pairs = [[cost(size, is_one_line, seed) for size in (SMALL, LARGE)] for seed in range(ROUNDS)]
        small, large = map(median, zip(*pairs, strict=True))
        print(f"{name:16}{small:15.0f}{large:14.0f}{median(large / small for small, large in pairs):8.2f}")


if __name__ == "__main__":
    main()
