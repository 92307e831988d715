"""Mouse, finger and pen: presses become taps, holds and drags. A press has one way to end, ``cancel``."""

from dataclasses import dataclass, field
from math import dist
from typing import TYPE_CHECKING, Any, NamedTuple

from game.play.choices import Spot, moves_from
from game.rules.moves import FOUNDATION
from game.ui.geometry import Point, Rect, landing_pile
from game.ui.view.scene import slot_id
from game.web.dom import Event, Timer, by_id, callback, listen, page, window

if TYPE_CHECKING:
    from game.web.app import App

_SLOP = 10
"""Pixels that a tap may drift, and within which two taps are on one spot."""
_DOUBLE_CLICK_MS = 500
_HOLD_MS = 450
_HOVER_MS = 120
_PRIMARY, _SECONDARY = 0, 2


@dataclass
class Press:
    pointer_id: int
    spot: Spot | None
    origin: Point
    point: Point
    is_mouse: bool
    grip: Point = (0, 0)
    """Where on the card it was taken."""
    is_held: bool = False
    has_moved: bool = False
    styles: list[Any] = field(default_factory=list)
    """Those of the cards being dragged."""
    anchor: Point = (0, 0)
    """The point at which the dragged cards would be at rest."""


class Tap(NamedTuple):
    time: float
    point: Point
    revision: int
    """The app's revision after the tap."""
    has_moved_card: bool


class Pointer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._press: Press | None = None
        self._last_tap: Tap | None = None
        self._hovered: str = ""
        self._is_frame_due = False
        self._is_replaying = False
        self._draw_proxy = callback(self._draw)
        self._hold_timer = Timer(self._hold)
        self._hover_timer = Timer(self._light_hovered)
        table = app.table.element
        listen(table, "pointerdown", self._down)
        listen(table, "pointerover", self._over)
        listen(table, "pointerleave", self._leave)
        listen(table, "contextmenu", lambda event: event.preventDefault())
        listen(table, "click", self._click)
        listen(window, "pointerdown", self._second_finger)
        listen(window, "pointerup", self._up)
        for event_type in ("pointercancel", "blur"):
            listen(window, event_type, lambda event: self.cancel())
        # Listened for only during a press, so that a wandering mouse costs nothing.
        self._move_proxy = callback(self._move)

    def replay(self, event: Event) -> None:
        """Take an event from before Python was running."""
        self._is_replaying = True
        if event.type == "pointerdown" and self._app.table.element.contains(event.target):
            self._down(event)
        elif event.type == "pointerup":
            self._up(event)
        elif event.type == "pointercancel":
            self.cancel()
        self._is_replaying = False

    def cancel(self) -> None:
        """End the press, if any. Dragged cards glide to wherever the position now puts them."""
        press, self._press = self._press, None
        if press is None:
            return
        self._hold_timer.stop()
        window.removeEventListener("pointermove", self._move_proxy)
        if press.styles:
            page.flag("data-held", [])
            self._app.highlights.offer([], [])
            for style in press.styles:
                style.transform = ""
        if press.styles or (
            press.is_held and not press.is_mouse and self._app.highlights.fanned_pile is None
        ):
            self._app.highlights.light(None)

    def _second_finger(self, event: Event) -> None:
        if self._press and event.pointerId != self._press.pointer_id:
            self.cancel()

    def _down(self, event: Event) -> None:
        app, is_mouse = self._app, event.pointerType == "mouse"
        self.cancel()
        if not event.isPrimary:
            return
        app.playback.stop()
        point, target = (event.clientX, event.clientY), event.target
        if app.highlights.fanned_pile is not None and not target.hasAttribute("data-fanned"):
            app.highlights.close_fan()
            app.highlights.light(None)
            return
        # Early taps all saw the first picture, so they mean the cards that they touched.
        spot = app.table.spot_of(target.id) if self._is_replaying else app.table.spot_under(target, point)
        if event.button == _SECONDARY and is_mouse:
            self._tap(event, spot, point, sends_up=True)
        elif event.button == _PRIMARY:
            press = self._press = Press(event.pointerId, spot, point, point, is_mouse)
            window.addEventListener("pointermove", self._move_proxy)
            if spot and app.table.is_movable(spot):
                box = by_id(app.table.id_at(spot)).getBoundingClientRect()
                # A card caught in flight may be far from the finger.
                press.grip = (
                    min(max(point[0] - box.x, 0), box.width),
                    min(max(point[1] - box.y, 0), box.height),
                )
            self._hold_timer.start(_HOLD_MS)

    def _hold(self) -> None:
        press, app = self._press, self._app
        if press is None or press.spot is None or press.has_moved or not app.table.is_column(press.spot.pile):
            return
        app.highlights.light(press.spot if press.spot.depth >= 0 else None)
        is_fanned = app.highlights.fanned_pile is None and app.highlights.open_fan(press.spot.pile)
        # A slow click of a mouse is still a click; a finger's hold is only a look.
        press.is_held = is_fanned or (not press.is_mouse and app.table.is_movable(press.spot))

    def _move(self, event: Event) -> None:
        press = self._press
        if press is None or event.pointerId != press.pointer_id:
            return
        if press.is_mouse and not event.buttons:
            self.cancel()  # The release happened where we could not see it.
            return
        self._follow(press, event)
        if press.styles and not self._is_frame_due:
            self._is_frame_due = True
            window.requestAnimationFrame(self._draw_proxy)

    def _follow(self, press: Press, event: Event) -> None:
        press.point = (event.clientX, event.clientY)
        if not press.has_moved and dist(press.point, press.origin) > _SLOP:
            press.has_moved = True
            if press.spot and self._app.table.is_movable(press.spot):
                self._pick_up(press, press.spot)
            elif press.spot and press.spot.depth >= 0:
                self._app.hand.refuse_to_lift(press.spot)

    def _pick_up(self, press: Press, spot: Spot) -> None:
        app, table = self._app, self._app.table
        ids = table.ids_from(spot)
        app.hand.release()
        app.highlights.close_fan()
        app.highlights.light(spot)
        app.highlights.offer([], moves_from(app.position, spot))
        page.flag("data-held", ids)
        table.lift(ids)
        bounds, rest = table.bounds(), table.rect_of(ids[0])
        press.anchor = (bounds.x + rest.x + press.grip[0], bounds.y + rest.y + press.grip[1])
        press.styles = [by_id(element_id).style for element_id in ids]
        self._place(press)

    def _draw(self, time: float) -> None:
        self._is_frame_due = False
        if self._press:
            self._place(self._press)

    def _place(self, press: Press) -> None:
        shift = (
            f"translate({press.point[0] - press.anchor[0]:.1f}px,{press.point[1] - press.anchor[1]:.1f}px)"
        )
        for style in press.styles:
            style.transform = shift

    def _up(self, event: Event) -> None:
        press = self._press
        if press is None or event.pointerId != press.pointer_id:
            return
        self._follow(press, event)
        if press.styles and press.spot:
            self._drop(press, press.spot)
            return
        self.cancel()
        if not (press.has_moved or press.is_held):
            self._tap(event, press.spot, press.origin)

    def _drop(self, press: Press, spot: Spot) -> None:
        app, table = self._app, self._app.table
        self._place(press)
        rest = table.rect_of(table.id_at(spot))
        card = rest._replace(
            x=rest.x + press.point[0] - press.anchor[0], y=rest.y + press.point[1] - press.anchor[1]
        )
        piles = {pile: table.rect_of(slot_id(pile)) for pile in range(len(table.frame.pieces))}
        targets = {move.target for move in moves_from(app.position, spot)}
        legal = {pile for pile in piles if table.target_of(pile) in targets}
        is_inside = Rect(0, 0, window.innerWidth, window.innerHeight).holds(press.point)
        pile = landing_pile(card, piles, spot.pile, legal) if is_inside else None
        self.cancel()
        self._last_tap = None
        if pile is not None:
            app.hand.put(spot, table.target_of(pile), shakes=False)

    def _tap(self, event: Event, spot: Spot | None, point: Point, sends_up: bool = False) -> None:
        app, last, revision = self._app, self._last_tap, self._app.revision
        is_repeat = (
            last is not None
            and last.revision == revision
            and event.timeStamp - last.time <= _DOUBLE_CLICK_MS
            and dist(point, last.point) <= _SLOP
        )
        is_spent = is_repeat and last is not None and last.has_moved_card
        if not is_spent:
            app.highlights.close_fan()
            app.highlights.light(None)
            if spot and sends_up:
                app.hand.send_up(spot)
            elif not is_repeat or spot != app.hand.chosen:
                app.hand.tap(spot)
            elif spot and any(move.target == FOUNDATION for move in app.hand.offers):
                app.hand.send_up(spot)
        has_moved_card = is_spent or app.revision != revision
        self._last_tap = Tap(event.timeStamp, point, app.revision, has_moved_card)

    def _click(self, event: Event) -> None:
        """A screen reader clicks with no pointer."""
        if event.detail == 0 and not getattr(event, "pointerType", ""):
            self._app.hand.tap(self._app.table.spot_of(event.target.id))

    def _over(self, event: Event) -> None:
        if event.pointerType != "touch" and self._press is None:
            self._hovered = event.target.id
            self._hover_timer.start(_HOVER_MS)

    def _leave(self, event: Event) -> None:
        if event.pointerType != "touch":
            self._hovered = ""
            self._hover_timer.start(0)

    def _light_hovered(self) -> None:
        if self._press is None:
            spot = self._app.table.spot_of(self._hovered)
            self._app.highlights.light(spot if spot and spot.depth >= 0 else None)
