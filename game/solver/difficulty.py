"""How hard a winnable deal is: how often a simple player that cannot see face-down cards wins it."""

from collections.abc import Iterable

from game.rules.position import Position
from game.solver.blind import wins_blind

GAMES = 20
LEVELS = {"easy": range(15, GAMES + 1), "medium": range(7, 13), "hard": range(4)}
"""Wins out of GAMES. The gaps keep apart the deals that luck alone would put on either side."""


def rate(position: Position, levels: Iterable[str] = LEVELS) -> tuple[str, int] | None:
    """The deal's level and its wins, or None as soon as it is sure to be at none of ``levels``."""
    possible = list(levels)
    wins = 0
    for seed in range(GAMES):
        wins += wins_blind(position, seed)
        best = wins + GAMES - seed - 1
        possible = [level for level in possible if wins <= LEVELS[level][-1] and best >= LEVELS[level][0]]
        if not possible:
            return None
    return possible[0], wins


def nearest_level(position: Position) -> str:
    """For a deal that was not chosen by its level, and so may lie in a gap."""
    wins = 0
    for seed in range(GAMES):
        wins += wins_blind(position, seed)
        if _level_nearest_to(wins) == _level_nearest_to(wins + GAMES - seed - 1):
            break
    return _level_nearest_to(wins)


def _level_nearest_to(wins: int) -> str:
    return min(LEVELS, key=lambda level: min(abs(wins - each) for each in LEVELS[level]))
