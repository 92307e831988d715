"""What a puzzle is about. A theme is claimed only if every shortest solution shows it."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from game.play.frame import Frame
from game.puzzles.search import Line
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.solver.blind import is_shuttle


class Theme(StrEnum):
    """All but the last are also lessons, in this order."""

    PASSENGERS = auto()
    TURNING = auto()
    KINGS = auto()
    PATIENCE = auto()
    COVERING = auto()
    TWINS = auto()
    FOUNDATIONS = auto()


class _PieceMove(NamedTuple):
    """A move by its pieces, which tell the equal cards of two decks apart."""

    frame: Frame
    move: Move

    @property
    def group(self) -> tuple[int, ...]:
        return self.frame.pieces[self.move.source][-self.move.size :]

    @property
    def host(self) -> int | None:
        pieces = () if self.move.target == FOUNDATION else self.frame.pieces[self.move.target]
        return pieces[-1] if pieces else None


def _holds_a_card_back(steps: Sequence[_PieceMove]) -> bool:
    """A card that could go up is landed on instead."""
    return any(
        step.frame.position.foundation_for(step.frame.position.columns[step.move.target][-1]) is not None
        for step in steps
        if step.host is not None
    )


def _clears_for_a_king(steps: Sequence[_PieceMove]) -> bool:
    start = steps[0].frame.position
    return any(
        step.host is None and step.move.target != FOUNDATION and start.columns[step.move.target]
        for step in steps
    )


def _swaps_twins(steps: Sequence[_PieceMove]) -> bool:
    return any(is_shuttle(step.frame.position, step.move) for step in steps)


def _could_cover(steps: Sequence[_PieceMove]) -> bool:
    """Some group could land at once on a card that the solution needs for another."""
    start = steps[0].frame
    covers = (_PieceMove(start, move) for move in start.position.moves())
    return any(cover.host is not None and _is_needed(cover, steps) for cover in covers)


def _is_needed(cover: _PieceMove, steps: Sequence[_PieceMove]) -> bool:
    """Is the covered card next to be landed on by another, or to go up?"""
    for step in steps:
        if step.host == cover.host:
            return step.group[0] != cover.group[0]
        if step.group[0] == cover.host and step.move.target == FOUNDATION:
            return True
    return False


def _lands_on_a_passenger(steps: Sequence[_PieceMove]) -> bool:
    return any(
        later.host in step.group[1:] for index, step in enumerate(steps) for later in steps[index + 1 :]
    )


def _sends_up(steps: Sequence[_PieceMove]) -> bool:
    return any(step.move.target == FOUNDATION for step in steps)


_SIGNS: dict[Theme, Callable[[Sequence[_PieceMove]], bool]] = {
    Theme.PATIENCE: _holds_a_card_back,
    Theme.TWINS: _swaps_twins,
    Theme.KINGS: _clears_for_a_king,
    Theme.PASSENGERS: _lands_on_a_passenger,
    Theme.COVERING: _could_cover,
    Theme.FOUNDATIONS: _sends_up,
}
"""Where several hold, the first names the puzzle."""


def theme_of(start: Position, lines: Sequence[Line]) -> Theme:
    """With no other sign, it is plain digging: each move uncovers a place for another."""
    first = Frame.first(start)
    solutions = [list(map(_PieceMove, accumulate(line, Frame.play, initial=first), line)) for line in lines]
    return next((theme for theme, sign in _SIGNS.items() if all(map(sign, solutions))), Theme.TURNING)
