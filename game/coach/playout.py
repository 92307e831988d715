"""Whole games by the coach, with no undo. It is shown each face-down card only as that turns."""

from random import Random
from typing import NamedTuple

from game.coach.advice import EFFORT, advising, finish
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.board import Work


class Outcome(NamedTuple):
    won: bool
    moves: tuple[Move, ...]
    """As played through the rules."""


def play_out(position: Position, seed: int | None = None, effort: int = EFFORT) -> Outcome:
    """With no seed it is the game that ``advise`` gives. A seed breaks near ties at random."""
    return finish(playing_out(position, seed, effort))


def playing_out(position: Position, seed: int | None = None, effort: int = EFFORT) -> Work[Outcome]:
    """``play_out`` in slices. Less effort plays faster and worse."""
    random = Random(seed)
    moves: list[Move] = []
    while not position.is_won:
        whim = 0 if seed is None else random.randrange(1, 2**31 - 1)
        plan = (yield from advising(Sight.of(position), whim, effort)).plan
        if plan is None:
            break
        for move in plan:
            position = position.play(move)
        moves += plan
    return Outcome(position.is_won, tuple(moves))
