"""Collects changes to the page and sends only the differences, in one call (see static/js/view.js)."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

Value: TypeAlias = str | int | float | None
Properties: TypeAlias = dict[str, Value]
Scene: TypeAlias = dict[str, Properties]


def flag(is_set: object) -> Value:
    """The value of an attribute that is either present or absent."""
    return "" if is_set else None


class Painter:
    """*Kept* properties make up the snapshot that the next visit shows first; marks do not."""

    def __init__(self, send: Callable[[str], object], shown_json: str = "{}") -> None:
        self._send = send
        self.shown: Scene = json.loads(shown_json)
        self._marks: dict[str, Mapping[str, Value]] = {}
        self._kept: dict[str, Properties | None] = {}
        self._passing: Scene = {}

    def keep(self, element_id: str, properties: Properties) -> None:
        shown = self.shown.setdefault(element_id, {})
        changes = {name: value for name, value in properties.items() if shown.get(name) != value}
        if changes:
            shown.update(changes)
            self._kept[element_id] = {**(self._kept.get(element_id) or {}), **changes}

    def remove(self, element_id: str) -> None:
        del self.shown[element_id]
        self._kept[element_id] = None

    def set(self, element_id: str, name: str, value: Value) -> None:
        self._passing.setdefault(element_id, {})[name] = value

    def mark(self, name: str, values: Mapping[str, Value]) -> None:
        """Give ``name`` to exactly these elements, and take it from any that had it."""
        before = self._marks.get(name, {})
        for element_id in before.keys() | values.keys():
            if before.get(element_id) != values.get(element_id):
                self.set(element_id, name, values.get(element_id))
        self._marks[name] = values

    def flag(self, name: str, element_ids: Iterable[str]) -> None:
        self.mark(name, dict.fromkeys(element_ids, ""))

    def flush(self) -> None:
        if self._kept or self._passing:
            changes = [self._kept, self._passing]
            self._kept, self._passing = {}, {}
            self._send(json.dumps(changes))
