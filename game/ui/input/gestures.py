"""Mouse, finger and pen: presses become taps, holds and drags.

The methods are generators, and each intent must be handled before the next is drawn: what follows a
tap depends on what the tap did.
"""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from game.rules.moves import FOUNDATION
from game.ui.core.intents import Drop, Grab, Intent, Look, SendUp, Signal, Tap
from game.ui.core.spots import Spot, can_lift, moves_from, pile_count, target_of, top_of
from game.ui.table.geometry import Point, Rect, Ruler, landing_pile
from game.ui.table.table import Layout, Table

HOLD_MS = 450
_SLOP = 10
"""Pixels that a tap may drift, and within which two taps are on one spot."""
_DOUBLE_CLICK_MS = 500
_BOUNCE_MS = 250
"""No click this soon after a move was aimed at the card that the move uncovered."""
_CLICK_LAG_MS = 100
_THIN_STRIP = 24
"""Pixels below which a strip is hard to pick."""
_SQUEEZED_STRIP = 18
"""Pixels below which the player needs to know of the fan."""
_SHORT_COLUMN = 15
"""So many cards are not worth measuring after every move."""
_PRIMARY, _SECONDARY = 0, 2


class Touch(NamedTuple):
    """One event of a pointer."""

    pointer: int
    point: Point
    ms: float
    is_mouse: bool = False
    button: int = _PRIMARY
    buttons: int = 1
    is_primary: bool = True


class Target(NamedTuple):
    """The element that a press went to."""

    spot: Spot | None
    box: Rect | None = None
    """Where it is drawn at this instant."""
    is_fanned: bool = False
    is_named: bool = False
    """The press means this element, whatever lies at its point: a screen reader sent it, say."""


class _Press:
    def __init__(self, touch: Touch, spot: Spot | None, grip: Point) -> None:
        self.first, self.point = touch, touch.point
        self.spot, self.grip = spot, grip
        self.is_held = self.has_moved = False
        self.anchor: Point | None = None
        """The point at which the dragged cards would be at rest."""


class _LastTap(NamedTuple):
    touch: Touch
    layout: Layout
    has_moved_card: bool
    is_doubled: bool = False


class Gestures:
    def __init__(self, table: Table, ruler: Ruler) -> None:
        self._table = table
        self._ruler = ruler
        self._press: _Press | None = None
        self._last_tap: _LastTap | None = None
        self._released_ms = float("-inf")

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    @property
    def shift(self) -> Point | None:
        """How far the dragged cards are from their places."""
        press = self._press
        if press is None or press.anchor is None:
            return None
        return press.point[0] - press.anchor[0], press.point[1] - press.anchor[1]

    def end_press(self) -> None:
        self._press = None

    def cancel(self) -> Iterator[Intent]:
        press, self._press = self._press, None
        if press and (press.anchor or (press.is_held and not press.first.is_mouse)):
            yield Signal.LET_GO

    def down(self, touch: Touch, target: Target | None) -> Iterator[Intent]:
        """``target`` is None off the table, where a second finger still ends the first one's press."""
        yield from self.cancel()
        if target is None or not touch.is_primary:
            return
        if self._table.selection.fanned is not None and not target.is_fanned:
            yield Signal.CLOSE_FAN
            return
        spot = self._spot_meant(target, touch.point)
        if touch.button == _SECONDARY and touch.is_mouse:
            yield from self._tap(touch, spot, sends_up=True)
        elif touch.button == _PRIMARY:
            self._press = _Press(touch, spot, self._grip(touch.point, spot, target))

    def _spot_meant(self, target: Target, point: Point) -> Spot | None:
        """While cards fly, a press means the card that will come to rest there."""
        table, ruler, seen = self._table, self._ruler, target.spot
        if target.is_named or target.is_fanned or not table.is_in_flight:
            return seen
        bounds = ruler.bounds()
        inside = (point[0] - bounds.x, point[1] - bounds.y)
        for pile in sorted(range(pile_count(table.position)), key=lambda pile: not seen or pile != seen.pile):
            if ruler.rect_of(Spot(pile, -1)).holds(inside):
                spots = (Spot(pile, depth) for depth in range(top_of(table.position, pile).depth, -2, -1))
                return next(spot for spot in spots if ruler.rect_of(spot).holds(inside))
        return seen

    def _grip(self, point: Point, spot: Spot | None, target: Target) -> Point:
        """Where on the card it was taken. A card caught in flight may be far from the finger."""
        box = target.box
        if spot and spot != target.spot:
            bounds, rest = self._ruler.bounds(), self._ruler.rect_of(spot)
            box = rest._replace(x=bounds.x + rest.x, y=bounds.y + rest.y)
        if box is None:
            return 0, 0
        return min(max(point[0] - box.x, 0), box.width), min(max(point[1] - box.y, 0), box.height)

    def hold(self) -> Iterator[Intent]:
        """The press has lasted HOLD_MS."""
        press, position = self._press, self._table.position
        if press is None or press.spot is None or press.has_moved or press.spot.pile >= len(position.columns):
            return
        fans = self._would_fan(press.spot.pile, _THIN_STRIP)
        # A slow click of a mouse is still a click; a finger's hold is only a look.
        press.is_held = fans or (not press.first.is_mouse and can_lift(position, press.spot))
        yield Look(press.spot, fans)

    def _would_fan(self, pile: int, below: float) -> bool:
        first = Spot(pile, self._table.position.hidden[pile])
        return (
            self._table.selection.fanned is None
            and first < top_of(self._table.position, pile)
            and self._ruler.step_of(first) < below
        )

    def needed_fan(self) -> Look | None:
        """What a hold on the longest column would do, if its cards are too squeezed to pick."""
        position = self._table.position
        pile = max(range(len(position.columns)), key=lambda pile: len(position.columns[pile]))
        is_needed = len(position.columns[pile]) > _SHORT_COLUMN and self._would_fan(pile, _SQUEEZED_STRIP)
        return Look(Spot(pile, -1), fans=True) if is_needed else None

    def move(self, touch: Touch) -> Iterator[Intent]:
        press = self._press
        if press is None or touch.pointer != press.first.pointer:
            return
        # Either the release happened where we could not see it, or a second button has gone down.
        if touch.is_mouse and touch.buttons != 1:
            yield from self.cancel()
        else:
            yield from self._follow(press, touch.point)

    def _follow(self, press: _Press, point: Point) -> Iterator[Intent]:
        press.point = point
        if press.has_moved or dist(point, press.first.point) <= _SLOP:
            return
        press.has_moved = True
        if press.spot and press.spot.depth >= 0:
            yield Grab(press.spot)
        if press.spot and self._table.selection.held == press.spot:
            bounds, rest = self._ruler.bounds(), self._ruler.rect_of(press.spot)
            press.anchor = (bounds.x + rest.x + press.grip[0], bounds.y + rest.y + press.grip[1])

    def up(self, touch: Touch) -> Iterator[Intent]:
        press = self._press
        if press is None or touch.pointer != press.first.pointer:
            return
        self._released_ms = touch.ms
        yield from self._follow(press, touch.point)
        if press.spot and (shift := self.shift):
            pile = self._landing_pile(press.spot, shift) if self._ruler.window().holds(touch.point) else None
            self._press = self._last_tap = None
            yield Signal.LET_GO if pile is None else Drop(pile)
            return
        yield from self.cancel()
        if not (press.has_moved or press.is_held):
            yield from self._tap(touch._replace(point=press.first.point), press.spot)

    def _landing_pile(self, spot: Spot, shift: Point) -> int | None:
        position, rest = self._table.position, self._ruler.rect_of(spot)
        piles = {pile: self._ruler.rect_of(Spot(pile, -1)) for pile in range(pile_count(position))}
        targets = {move.target for move in moves_from(position, spot)}
        legal = {pile for pile in piles if target_of(position, pile) in targets}
        return landing_pile(rest._replace(x=rest.x + shift[0], y=rest.y + shift[1]), piles, spot.pile, legal)

    def _tap(self, touch: Touch, spot: Spot | None, sends_up: bool = False) -> Iterator[Intent]:
        table, last, layout = self._table, self._last_tap, self._table.layout
        is_near = last is not None and last.layout is layout and dist(touch.point, last.touch.point) <= _SLOP
        is_second = (
            last is not None
            and is_near
            and touch.ms - last.touch.ms <= (_BOUNCE_MS if last.is_doubled else _DOUBLE_CLICK_MS)
        )
        if last and is_second and last.has_moved_card:
            self._last_tap = last._replace(is_doubled=True)
            return
        if spot and (sends_up or (is_second and spot == table.selection.chosen)):
            if sends_up or table.position.refusal(spot.move_to(table.position, FOUNDATION)) is None:
                yield SendUp(spot)
        else:
            yield Tap(spot)
        self._last_tap = _LastTap(touch, table.layout, table.layout is not layout)

    def click(self, spot: Spot | None, ms: float) -> Iterator[Intent]:
        """A click that no button made. It is a screen reader's, unless a press has just done its work."""
        if ms - self._released_ms > _CLICK_LAG_MS:
            yield Tap(spot)
