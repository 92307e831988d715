"""Building blocks of the notice and the dialogs. Text is always added as text, never as markup."""

from collections.abc import Callable, Mapping
from functools import partial

from game.web.dom import Element, Event, by_id, document, listen


def el(tag: str, *children: Element | str | None, **attributes: str | None) -> Element:
    """``el("p", "Hello", class_="note", aria_label=…)``. None leaves a child or attribute out."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        if value is not None:
            element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    element.append(*(child for child in children if child is not None))
    return element


class Panel:
    """An element whose contents come and go. It listens for its controls, so they need no proxies."""

    def __init__(self, element_id: str) -> None:
        self.element = by_id(element_id)
        self._handlers: list[Callable[[Element], object]] = []
        for event_type in ("click", "change", "submit"):
            listen(self.element, event_type, partial(self._dispatch, f"data-on-{event_type}"))

    def _dispatch(self, attribute: str, event: Event) -> None:
        control = event.target.closest(f"[{attribute}]")
        if control:
            if event.type == "submit":
                event.preventDefault()
            self._handlers[int(control.getAttribute(attribute))](event.target)

    def clear(self) -> None:
        self.element.replaceChildren()
        self._handlers = []

    def on(self, handler: Callable[[Element], object]) -> str:
        """The value for a ``data_on_click``, ``data_on_change`` or ``data_on_submit`` attribute."""
        self._handlers.append(handler)
        return str(len(self._handlers) - 1)

    def button(
        self,
        label: str,
        action: Callable[[], object],
        *more: Element,
        primary: bool = False,
        **attributes: str | None,
    ) -> Element:
        on_click = self.on(lambda target: action())
        style = "primary" if primary else None
        return el("button", label, *more, type="button", class_=style, data_on_click=on_click, **attributes)

    def strip(
        self, name: str, legend: str, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> Element:
        """One of a few."""
        options = [
            el(
                "label",
                el(
                    "input",
                    type="radio",
                    id=f"{name}-{value}",
                    name=name,
                    value=value,
                    checked="" if value == chosen else None,
                ),
                label,
            )
            for value, label in labels.items()
        ]
        on_change = self.on(lambda target: choose(target.value))
        return el(
            "fieldset", el("legend", legend), el("div", *options, class_="strip"), data_on_change=on_change
        )

    def switch(
        self, name: str, label: str, note: str, is_on: bool, choose: Callable[[bool], object]
    ) -> Element:
        on_change = self.on(lambda target: choose(bool(target.checked)))
        box = el(
            "input",
            type="checkbox",
            id=f"setting-{name}",
            checked="" if is_on else None,
            data_on_change=on_change,
        )
        return el("label", el("span", label, el("small", note) if note else None), box, class_="switch")
