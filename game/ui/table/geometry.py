"""Shapes on the table: where a dragged card lands, how a column fans out, and how cards fly."""

from collections.abc import Container, Mapping
from math import ceil
from typing import NamedTuple, Protocol, TypeAlias

from game.ui.core.spots import Spot

Point: TypeAlias = tuple[float, float]

_GRAZE = 0.2
"""A card that covers less of a pile than this, and lies mostly over its own, was not meant to move."""
_FAN_GAP = 6
_FAN_STEP = 30
_STAGGER = 0.25
_LONGEST_CASCADE = 9


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: "Rect") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height


def landing_pile(card: Rect, piles: Mapping[int, Rect], source: int, legal: Container[int]) -> int | None:
    """The legal pile that the card overlaps most; else the pile it was aimed at; None for its own."""
    shares = {pile: card.overlap(rect) / (card.width * card.height) for pile, rect in piles.items()}
    at_home = shares[source]
    touched = sorted(
        (pile for pile in shares if shares[pile] > 0 and pile != source), key=lambda pile: -shares[pile]
    )
    for pile in touched:
        if pile in legal and shares[pile] >= min(_GRAZE, at_home):
            return pile
    return touched[0] if touched and shares[touched[0]] > at_home else None


class Ruler(Protocol):
    """The styles own the table's geometry, and this reads it back."""

    def window(self) -> Rect: ...

    def bounds(self) -> Rect:
        """The table, within the window."""

    def rect_of(self, spot: Spot) -> Rect:
        """Where a card or a pile's place rests within the table, even if it is still on its way."""

    def step_of(self, spot: Spot) -> float:
        """How much shows of a covered face-up card in this card's column."""

    def indices(self) -> list[Rect]:
        """Where the rank and the suit of every card that shows them come to rest, within the table."""


class Fan(NamedTuple):
    panel: Rect
    corners: list[Point]
    step: float


def fan_out(count: int, card: Rect, table: Rect) -> Fan:
    """Lay ``count`` cards a finger's width apart, in as many lanes as that takes, near ``card``."""
    step = min(_FAN_STEP, card.height * 0.62)
    most_rows = max(int((table.height - card.height - 4 * _FAN_GAP) // step) + 1, 1)
    lanes = ceil(count / most_rows)
    rows = ceil(count / lanes)
    pitch = card.width + _FAN_GAP
    width, height = lanes * pitch + _FAN_GAP, (rows - 1) * step + card.height + 2 * _FAN_GAP
    x = max(min(card.x + (card.width - width) / 2, table.width - width), 0)
    y = max(min(card.y - _FAN_GAP, table.height - height - _FAN_GAP), 0)
    corners = [
        (x + _FAN_GAP + index // rows * pitch, y + _FAN_GAP + index % rows * step) for index in range(count)
    ]
    return Fan(Rect(x, y, width, height), corners, step)


def cascade_gap(flights: int) -> float:
    """The wait between the flights of one step, in glides."""
    return min(_STAGGER, _LONGEST_CASCADE / flights) if flights else 0


def cascade_glides(flights: int) -> float:
    """How long until the last of them has landed."""
    return 1 + cascade_gap(flights) * (flights - 1)
