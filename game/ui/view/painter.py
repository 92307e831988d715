"""Collects changes to the page and sends only the differences, in one call (see static/js/view.js)."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

Value: TypeAlias = str | int | float | None
Properties: TypeAlias = dict[str, Value]
Scene: TypeAlias = dict[str, Properties]
Tree: TypeAlias = "str | list[Tree | dict[str, str]]"
"""Text, or a tag followed by its attributes and its children."""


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
        self._described: Scene = {}
        self._trees: dict[str, list[Tree]] = {}
        self._regions: dict[str, list[Tree]] = {}
        self.is_flight = False
        """The changes not yet sent set cards gliding."""

    def keep(self, element_id: str, properties: Properties) -> None:
        shown = self.shown.setdefault(element_id, {})
        changes = {name: value for name, value in properties.items() if shown.get(name) != value}
        if changes:
            shown.update(changes)
            self._kept[element_id] = {**(self._kept.get(element_id) or {}), **changes}

    def remove(self, element_id: str) -> None:
        del self.shown[element_id]
        self._described.pop(element_id, None)
        self._kept[element_id] = None

    def describe(self, element_id: str, properties: Properties) -> None:
        """Marks of one element."""
        described = self._described.setdefault(element_id, {})
        for name, value in properties.items():
            if described.get(name) != value:
                described[name] = self._passing.setdefault(element_id, {})[name] = value

    def fill(self, region: str, trees: list[Tree]) -> bool:
        """Make ``trees`` the contents of the element ``region``, and say whether that changes it."""
        is_new = trees != self._trees.get(region)
        if is_new:
            self._trees[region] = self._regions[region] = trees
        return is_new

    def mark(self, name: str, values: Mapping[str, Value]) -> None:
        """Give ``name`` to exactly these elements, and take it from any that had it."""
        before = self._marks.get(name, {})
        if values == before:
            return
        for element_id in before.keys() | values.keys():
            if before.get(element_id) != values.get(element_id):
                self._passing.setdefault(element_id, {})[name] = values.get(element_id)
        self._marks[name] = values

    def flag(self, name: str, element_ids: Iterable[str]) -> None:
        self.mark(name, dict.fromkeys(element_ids, ""))

    def flush(self) -> None:
        if self._kept or self._passing or self._regions:
            changes = [self._kept, self._passing, self._regions, self.is_flight]
            self._kept, self._passing, self._regions, self.is_flight = {}, {}, {}, False
            self._send(json.dumps(changes))
