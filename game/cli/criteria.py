"""What a deal must pass to be listed."""

from collections.abc import Collection, Iterator
from itertools import islice
from math import inf

from game.cli.fairness import coach_game, sound_games
from game.play.catalogue import LUCK, week_of
from game.rules.deals import deal
from game.rules.finish import finishing_line
from game.rules.position import Position
from game.solver.blind import best_visible_move, wins_blind
from game.solver.difficulty import nearest_level, rate
from game.solver.search import Verdict, solve

SOUND_GAMES = 20
"""The sound player must win them all."""
MOST_NODES = 3000
"""The most that the solver may need to win a listed deal. Unlike a time, it is the same on every machine."""
_SURE_CHANCE = 0.99
"""Stopping a game here saves a third of the time, and hides a loss in about one game of 3,000."""
_FIRST_GAMES_LOST = 2
"""By the simple player on a hard deal. Those are rare, and this refuses most others cheaply."""
_EARLY_GAMES = {"yukon": (0, 3), "russian": (3, 0)}
"""Sound games before the simple player's first ones, and before its others. This changes only the speed."""
_STARTER_GAMES = 50


def passed_level(variant: str, number: int, levels: Collection[str]) -> str | None:
    """The deal's level, if that is one of ``levels`` and the deal passes every test."""
    start = deal(number, variant)
    games, (first, second) = _sound_games(start), _EARLY_GAMES.get(variant, (0, 0))
    if not all(islice(games, first)):
        return None
    if "hard" in levels and any(wins_blind(start, seed) for seed in range(_FIRST_GAMES_LOST)):
        levels = set(levels) - {"hard"}
    if not levels or not all(islice(games, second)):
        return None
    rating = rate(start, levels)
    return rating[0] if rating and all(games) and coach_game(start).won and is_quick_win(start) else None


def is_at_level(variant: str, number: int, level: str) -> bool:
    """Double's hard level is in no week: too few of its deals pass the sound player, so it is spared that."""
    if level in week_of(variant):
        return passed_level(variant, number, [level]) is not None
    start = deal(number, variant)
    return rate(start, [level]) is not None and coach_game(start).won


def _is_fair(start: Position) -> bool:
    return all(_sound_games(start)) and coach_game(start).won


def is_quick_win(start: Position) -> bool:
    return solve(start, inf, MOST_NODES).verdict == Verdict.WON


def daily_rating(variant: str, number: int) -> str:
    """For a daily deal that was not chosen by these tests."""
    start = deal(number, variant)
    return nearest_level(start) if _is_fair(start) else LUCK


def starter_moves(start: Position) -> float:
    """The simple player's moves until the game finishes itself, or infinity if it ever loses the deal."""
    if not all(wins_blind(start, seed) for seed in range(_STARTER_GAMES)):
        return inf
    position, moves = start, 0
    while finishing_line(position) is None:
        move = best_visible_move(position)
        if move is None:
            return inf
        position, moves = position.play(move), moves + 1
    return moves


def _sound_games(start: Position) -> Iterator[bool]:
    return sound_games(start, range(SOUND_GAMES), _SURE_CHANCE)
