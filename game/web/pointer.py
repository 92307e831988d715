"""Pointer events into gestures, and a drag's pixels onto the cards."""

from collections.abc import Callable, Iterable
from typing import Any

from game.ui.core.intents import Intent, Look
from game.ui.input.gestures import HOLD_MS, Gestures, Target, Touch
from game.ui.table.ids import ids_from, spot_of
from game.ui.table.table import Table
from game.web import dom
from game.web.device import box_of
from game.web.dom import Event, Timeout, by_id, callback, listen

_HOVER_MS = 120


def _touch(event: Event) -> Touch:
    point, is_mouse = (event.clientX, event.clientY), event.pointerType == "mouse"
    return Touch(
        event.pointerId, point, event.timeStamp, is_mouse, event.button, event.buttons, event.isPrimary
    )


class Pointer:
    def __init__(self, table: Table, gestures: Gestures, send: Callable[[Intent], None]) -> None:
        self._table = table
        self._send = send
        self._gestures = gestures
        self._element = element = by_id("table")
        self._styles: list[Any] = []
        """Those of the cards being dragged."""
        self._hovered = ""
        self._is_frame_due = False
        self._on_frame = callback(self._draw)
        self._on_move = callback(self._move)
        self._hold = Timeout(lambda: self._run(gestures.hold()))
        self._hover = Timeout(self._light_hovered)
        listen(dom.window, "pointerdown", self._down)
        listen(dom.window, "pointerup", self._up)
        for event_type in ("pointercancel", "blur"):
            listen(dom.window, event_type, lambda event: self._run(gestures.cancel()))
        listen(element, "pointerover", self._over)
        listen(element, "mouseleave", self._over)  # Unlike a pointer's, it costs a tap nothing.
        listen(element, "contextmenu", lambda event: event.preventDefault())
        listen(element, "click", self._click)

    def replay(self, event: Event) -> None:
        """Early events all saw the first picture, so they mean the cards that they touched."""
        if event.type == "pointerdown":
            self._down(event, is_named=True)
        elif event.type == "pointerup":
            self._up(event)
        else:
            self._run(self._gestures.cancel())

    def end_drag(self) -> None:
        """The cards glide to wherever the position puts them."""
        for style in self._styles:
            style.transform = ""
        self._styles = []

    def _run(self, intents: Iterable[Intent]) -> None:
        for intent in intents:
            self._send(intent)

    def _down(self, event: Event, is_named: bool = False) -> None:
        element, touch, target = event.target, _touch(event), None
        if self._element.contains(element):
            is_named = is_named or dom.document.elementFromPoint(*touch.point) != element
            spot = spot_of(self._table.frame, element.id)
            target = Target(spot, box_of(element), element.hasAttribute("data-fanned"), is_named)
        self._run(self._gestures.down(touch, target))
        if self._gestures.is_pressed:
            # Only during a press, so that a wandering mouse costs nothing.
            dom.window.addEventListener("pointermove", self._on_move)
            self._hold.start(HOLD_MS)

    def _move(self, event: Event) -> None:
        self._run(self._gestures.move(_touch(event)))
        if not self._gestures.is_pressed:
            dom.window.removeEventListener("pointermove", self._on_move)
        elif (held := self._table.selection.held) and not self._styles:
            self._styles = [by_id(element_id).style for element_id in ids_from(self._table.frame, held)]
            self._draw()
        elif self._styles and not self._is_frame_due:
            self._is_frame_due = True
            dom.window.requestAnimationFrame(self._on_frame)

    def _draw(self, time: float = 0) -> None:
        self._is_frame_due = False
        if shift := self._gestures.shift:
            transform = f"translate({shift[0]:.1f}px,{shift[1]:.1f}px)"
            for style in self._styles:
                style.transform = transform

    def _up(self, event: Event) -> None:
        if self._is_frame_due:
            self._draw()
        self._run(self._gestures.up(_touch(event)))

    def _click(self, event: Event) -> None:
        if event.detail == 0:
            self._run(self._gestures.click(spot_of(self._table.frame, event.target.id), event.timeStamp))

    def _over(self, event: Event) -> None:
        if event.type == "mouseleave" or event.pointerType != "touch":
            self._hovered = event.target.id
            self._hover.start(_HOVER_MS)

    def _light_hovered(self) -> None:
        if not self._gestures.is_pressed:
            self._send(Look(spot_of(self._table.frame, self._hovered)))
