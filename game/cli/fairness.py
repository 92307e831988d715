"""Games in bulk, by the coach and by the sound player, who takes by lot any plan that is near the best."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from game.cli.ranking import LazyPlan, best_plans
from game.coach.advice import Plan
from game.coach.playout import wins
from game.coach.sight import Sight
from game.rules.position import Position, replay

_MOST_PLANS = 10
_MARGIN = 0.05
"""A review calls a move a mistake only if it gives away more of the chance than this."""


class CoachGame(NamedTuple):
    won: bool
    chances: list[float]
    """As stated at each decision with two or more cards face down. After those the result is known."""


def coach_game(position: Position) -> CoachGame:
    """The game of ``play_out``."""
    chances: list[float] = []
    while sum(position.hidden) > 1:
        best = best_plans(Sight.of(position), 1)
        if not best:
            return CoachGame(False, [*chances, 0.0])
        chances.append(best[0].chance)
        position = replay(position, best[0].moves)[-1]
    return CoachGame(wins(position), chances)


def sound_games(start: Position, seeds: Iterable[int], sure_chance: float = inf) -> Iterator[bool]:
    """Does the sound player win, seed by seed? A game that reaches ``sure_chance`` counts as won."""
    # The games of one deal often meet the same positions.
    choices = cache(sound_plans)
    return (_wins_soundly(start, choices, Random(seed), sure_chance) for seed in seeds)


def sound_plans(position: Position) -> list[Plan | LazyPlan]:
    """Those of the coach's best plans that are within the margin of its own, which comes first."""
    plans = best_plans(Sight.of(position), _MOST_PLANS)
    return [plan for plan in plans if plan.chance >= round(plans[0].chance - _MARGIN, 4)]


def _wins_soundly(
    position: Position,
    choices: Callable[[Position], list[Plan | LazyPlan]],
    random: Random,
    sure_chance: float,
) -> bool:
    while sum(position.hidden) > 1:
        plans = choices(position)
        if not plans:
            return False
        if plans[0].chance >= sure_chance:
            return True
        position = replay(position, random.choice(plans).moves)[-1]
    return wins(position)
