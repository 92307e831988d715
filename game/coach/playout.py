"""Whole games by the coach, with no undo. It is shown each face-down card only as that turns."""

from collections.abc import Iterator
from math import inf
from random import Random
from typing import NamedTuple

from game.coach.advice import EFFORT, SOLVER_NODES, advising
from game.coach.search import SEEDS
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.board import Work
from game.solver.search import Search, Verdict
from game.solver.slices import finish


class PlayedGame(NamedTuple):
    won: bool
    moves: tuple[Move, ...]
    """As played through the rules."""


def play_out(position: Position, seed: int | None = None, effort: int = EFFORT) -> PlayedGame:
    """With no seed it is the game that ``advise`` gives. A seed breaks near ties at random."""
    return finish(playing_out(position, seed, effort))


def playing_out(position: Position, seed: int | None = None, effort: int = EFFORT) -> Work[PlayedGame]:
    """``play_out`` in slices. Less effort plays faster and worse."""
    end, moves = yield from _playing(position, whims(seed), effort, least_hidden=0)
    return PlayedGame(end.is_won, moves)


def wins(position: Position, seed: int | None = None, effort: int = EFFORT) -> bool:
    """Does ``play_out`` win? Faster, since the solver need not shorten its lines at the end."""
    return finish(winning(position, seed, effort))


def winning(position: Position, seed: int | None = None, effort: int = EFFORT) -> Work[bool]:
    drawn = whims(seed)
    position, _ = yield from _playing(position, drawn, effort, least_hidden=2)
    if sum(position.hidden) > 1:
        return False
    exact = Search(position)
    for _ in range(SOLVER_NODES // 5):
        solution = exact.advance(inf, 5)
        if exact.has_win or (solution and solution.verdict == Verdict.LOST):
            return exact.has_win
        yield 5
    position, _ = yield from _playing(position, drawn, effort, least_hidden=0)
    return position.is_won


def whims(seed: int | None) -> Iterator[int]:
    """The seed of each decision in a game."""
    random = Random(seed)
    while True:
        yield 0 if seed is None else random.randrange(1, SEEDS)


def _playing(
    position: Position, drawn: Iterator[int], effort: int, least_hidden: int
) -> Work[tuple[Position, tuple[Move, ...]]]:
    moves: list[Move] = []
    while not position.is_won and sum(position.hidden) >= least_hidden:
        plan = (yield from advising(Sight.of(position), next(drawn), effort)).plan
        if plan is None:
            break
        for move in plan:
            position = position.play(move)
        moves += plan
    return position, tuple(moves)
