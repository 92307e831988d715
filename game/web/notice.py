"""A small panel on the table that asks for nothing: play goes on around it."""

from collections.abc import Callable, Mapping

from game.web.dom import by_id, document
from game.web.widgets import Panel, el


class Notice(Panel):
    def __init__(self) -> None:
        super().__init__("notice")
        self.kind: str | None = None

    def show(self, kind: str, title: str, text: str, buttons: Mapping[str, Callable[[], object]]) -> None:
        """The first button is the main one."""
        had_focus = self.element.contains(document.activeElement)
        self.clear()
        self.kind = kind
        row = [
            self.button(label, action, primary=not index)
            for index, (label, action) in enumerate(buttons.items())
        ]
        parts = [
            el("h2", title) if title else None,
            el("p", text) if text else None,
            el("div", *row, class_="row"),
        ]
        self.element.append(*filter(None, parts))
        self.element.setAttribute("data-kind", kind)
        self.element.hidden = False
        if had_focus:
            row[0].focus()

    def hide(self, *kinds: str) -> None:
        """Hide the notice if it is of one of ``kinds``, or whatever it is if none is named."""
        if self.kind and (not kinds or self.kind in kinds):
            if self.element.contains(document.activeElement):
                (by_id("table").querySelector("[tabindex]") or by_id("menu")).focus()
            self.kind = None
            self.element.hidden = True
            self.clear()
