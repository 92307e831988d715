"""Advice as arrows between the cards as they lie now."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.play.frame import Frame
from game.rules.moves import FOUNDATION, Move
from game.ui.core.spots import Spot, follow, pile_taking, top_of


class ArrowKind(StrEnum):
    HINT = auto()
    GUESS = auto()
    """A hint that the solver has not checked."""
    BLUNDER = auto()
    PLAYED = auto()
    """A move of the player's that is not blamed."""


class Arrow(NamedTuple):
    kind: ArrowKind
    move: Move
    base: Spot
    host: Spot
    number: int | None
    """Its place in a plan of several moves."""


def hinted_move(arrows: Sequence[Arrow]) -> Move | None:
    """The move that the arrows advise now. Those that show what was played advise nothing."""
    return next((arrow.move for arrow in arrows if arrow.kind in (ArrowKind.HINT, ArrowKind.GUESS)), None)


def arrows_along(frame: Frame, line: Sequence[Move], kind: ArrowKind = ArrowKind.HINT) -> tuple[Arrow, ...]:
    """An arrow for each move. A later one points at its cards where they lie before the first."""
    arrows, later = [], frame
    for number, move in enumerate(line, 1):
        position = later.position
        base, pile = follow(Spot.base_of(position, move), later, frame), pile_taking(position, move)
        is_up = move.target == FOUNDATION
        host = top_of(frame.position, pile) if is_up else follow(top_of(position, pile), later, frame)
        arrows.append(Arrow(kind, move, base, host, number if len(line) > 1 else None))
        later = later.play(move)
    return tuple(arrows)
