"""The coach's games in bulk, and what they say of a deal.

Numba, where it is installed, makes them many times faster, and changes no result.
"""

from importlib.util import find_spec
from itertools import islice
from typing import NamedTuple

from game.coach.advice import advising, last_resort
from game.coach.playout import whims, wins
from game.coach.sight import Sight
from game.rules.position import Position, replay
from game.solver.slices import finish

SEEDS = range(1, 6)
"""Of a deal's games with near ties broken at random."""
_MOST_LOST = 1
_HAS_NUMBA = find_spec("numba") is not None


class CoachGame(NamedTuple):
    won: bool
    chances: list[float]
    """As stated at each decision with two or more cards face down. After those the result is known."""


def is_fair(start: Position) -> bool:
    """Does the coach win it as it advises, and in at least 4 of 5 games with near ties broken at random?"""
    if not coach_game(start).won:
        return False
    lost = 0
    for played, seed in enumerate(SEEDS, 1):
        lost += not coach_game(start, seed).won
        if lost > _MOST_LOST or lost + len(SEEDS) - played <= _MOST_LOST:
            break
    return lost <= _MOST_LOST


def coach_game(position: Position, seed: int | None = None) -> CoachGame:
    """The game of ``play_out``."""
    drawn = list(islice(whims(seed), sum(position.hidden)))
    chances: list[float] = []
    while sum(position.hidden) > 1:
        if _HAS_NUMBA:
            from game.cli.training.ahead import run_ahead

            position, stated, is_open = run_ahead(position, drawn[len(chances) :])
            chances += stated
            if sum(position.hidden) <= 1:
                break
            dug = finish(last_resort(Sight.of(position))) if is_open else None
            plan, chance = dug or (None, 0.0)
        else:
            chance, plan = finish(advising(Sight.of(position), drawn[len(chances)]))
        chances.append(chance)
        if plan is None:
            return CoachGame(False, chances)
        position = replay(position, plan)[-1]
    return CoachGame(wins(position), chances)
