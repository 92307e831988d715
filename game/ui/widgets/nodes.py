"""Panels and screens as trees of plain values. Text is always text, never markup."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from game.ui.core.intents import Intent

Tree: TypeAlias = "str | list[Tree | dict[str, str]]"
"""A node as the browser is sent it: text, or a tag followed by its attributes and its children."""
Handler: TypeAlias = Intent | Callable[[str], Intent]
"""What using a control means. A function is given the control's value, or a form's text."""


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: tuple["Node | str", ...]
    on: Handler | None


def el(tag: str, *children: Node | str | None, on: Handler | None = None, **attributes: object) -> Node:
    """``el("p", "Hello", class_="note", aria_label=…)``. None and False leave a thing out; True is a flag."""
    named = {
        name.rstrip("_").replace("_", "-"): "" if value is True else str(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }
    return Node(tag, named, tuple(child for child in children if child is not None), on)
