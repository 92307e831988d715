"""Sends the browser only what differs from the last page that it was sent (see static/js/view.js)."""

import json
from collections.abc import Callable
from typing import NamedTuple

from game.ui.table.scene import Properties, Scene
from game.ui.widgets.nodes import Tree

_UNKNOWN = float("nan")
"""It differs from every value."""


class Drawing(NamedTuple):
    """The whole page. What it leaves out is taken away."""

    picture: Scene
    """The cards and the heading. The next visit shows them while Python loads."""
    marks: Scene
    """What holds only for the moment."""
    regions: dict[str, list[Tree]]
    """The contents of the status line, the panel, the screen and the arrows."""


class Painter:
    def __init__(self, send: Callable[[str], object], picture_json: str = "{}") -> None:
        """``picture_json`` is what the browser showed before Python came."""
        self._send = send
        self.shown = Drawing(json.loads(picture_json), {}, {})

    def paint(self, drawing: Drawing) -> None:
        before = self.shown
        picture: dict[str, Properties | None] = dict.fromkeys(before.picture.keys() - drawing.picture.keys())
        picture |= _changes(before.picture, drawing.picture)
        marks = _changes(before.marks, {element: {} for element in before.marks} | drawing.marks)
        regions = {
            name: trees for name, trees in drawing.regions.items() if trees != before.regions.get(name)
        }
        if picture or marks or regions:
            try:
                self._send(json.dumps([picture, marks, regions]))
            except Exception:
                # Any part of it may have been painted, so the next drawing is sent whole.
                self.shown = Drawing(
                    _unknown(before.picture, drawing.picture), _unknown(before.marks, drawing.marks), {}
                )
                raise
        self.shown = drawing


def _changes(before: Scene, after: Scene) -> Scene:
    changes = {}
    for element, properties in after.items():
        old = before.get(element, {})
        if old is not properties and old != properties:
            dropped: Properties = {
                name: None for name in old if name not in properties and old[name] is not None
            }
            if changed := dropped | {
                name: value for name, value in properties.items() if old.get(name) != value
            }:
                changes[element] = changed
    return changes


def _unknown(one: Scene, other: Scene) -> Scene:
    return {
        element: dict.fromkeys(one.get(element, {}) | other.get(element, {}), _UNKNOWN)
        for element in one | other
    }
