"""What a puzzle is about. A theme is claimed only if every shortest solution shows it."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from game.play.history import Frame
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


class _Act(NamedTuple):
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


def _holds_a_card_back(acts: Sequence[_Act]) -> bool:
    """A card that could go up is landed on instead."""
    return any(
        position.foundation_for(position.columns[act.move.target][-1]) is not None
        for act in acts
        if act.host is not None
        for position in [act.frame.position]
    )


def _clears_for_a_king(acts: Sequence[_Act]) -> bool:
    start = acts[0].frame.position
    return any(
        act.host is None and act.move.target != FOUNDATION and start.columns[act.move.target] for act in acts
    )


def _swaps_twins(acts: Sequence[_Act]) -> bool:
    return any(is_shuttle(act.frame.position, act.move) for act in acts)


def _could_cover(acts: Sequence[_Act]) -> bool:
    """Some group could land at once on a card that the solution needs for another."""
    start = acts[0].frame
    covers = (_Act(start, move) for move in start.position.moves())
    return any(cover.host is not None and _is_needed(cover, acts) for cover in covers)


def _is_needed(cover: _Act, acts: Sequence[_Act]) -> bool:
    """Is the covered card next to be landed on by another, or to go up?"""
    for act in acts:
        if act.host == cover.host:
            return act.group[0] != cover.group[0]
        if act.group[0] == cover.host and act.move.target == FOUNDATION:
            return True
    return False


def _lands_on_a_passenger(acts: Sequence[_Act]) -> bool:
    return any(later.host in act.group[1:] for index, act in enumerate(acts) for later in acts[index + 1 :])


def _sends_up(acts: Sequence[_Act]) -> bool:
    return any(act.move.target == FOUNDATION for act in acts)


_SIGNS: dict[Theme, Callable[[Sequence[_Act]], bool]] = {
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
    solutions = [list(map(_Act, accumulate(line, Frame.play, initial=first), line)) for line in lines]
    return next((theme for theme, sign in _SIGNS.items() if all(map(sign, solutions))), Theme.TURNING)
