"""The one modal dialog, which shows a screen at a time."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from game.rules.errors import InputError
from game.rules.variants import VARIANTS
from game.text import sentences
from game.web.dom import Element, Event, by_id, document, listen, page
from game.web.widgets import Panel, el

if TYPE_CHECKING:
    from game.web.app import App

SCREENS = ("menu", "games", "daily", "statistics", "share", "backup", "settings", "moves", "keys")


class Dialog(Panel):
    def __init__(self, app: "App") -> None:
        super().__init__("dialog")
        self._app = app
        self._screen: str | None = None
        self._was_pressed_outside = False
        listen(self.element, "close", self._closed)
        listen(self.element, "pointerdown", self._pressed)
        listen(self.element, "click", self._clicked)

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    def open(self, screen: str, **view: object) -> None:
        """Show a screen, or draw the open one again, keeping its focus and scroll."""
        app, words = self._app, self._app.words
        app.pointer.cancel()
        app.playback.pause()
        page.flush()
        is_redrawn = self.is_open and screen == self._screen
        focus_id = document.activeElement.id if is_redrawn else ""
        scroll = self.element.lastChild.scrollTop if is_redrawn else 0
        self.clear()
        self._screen = screen
        parts = import_module(f"game.web.dialogs.{screen}").build(app, **view)
        close = self.button("×", self.close, id="dialog-close", aria_label=words("close"))
        body = el("div", *parts, class_="body")
        self.element.append(el("div", el("h2", words(screen), id="dialog-title"), close, class_="head"), body)
        controls = "button:enabled, input:checked, a"
        if not body.querySelector(controls):
            body.tabIndex = 0  # So that keys can scroll it.
        if not self.is_open:
            self.element.showModal()
        ((focus_id and by_id(focus_id)) or body.querySelector(controls) or body).focus()
        body.scrollTop = scroll

    def close(self) -> None:
        if self.is_open:
            self.element.close()

    def _closed(self, event: Event) -> None:
        # The event comes late, when the dialog may be open again.
        if not self.is_open:
            self.clear()

    def _pressed(self, event: Event) -> None:
        self._was_pressed_outside = event.target.id == "dialog"

    def _clicked(self, event: Event) -> None:
        if self._was_pressed_outside and event.target.id == "dialog":
            self.close()

    def closing(self, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """A button's action that first closes the dialog."""

        def close_and_act() -> None:
            self.close()
            action(*arguments)

        return close_and_act

    def variant_strip(self, chosen: str, choose: Callable[[str], object]) -> Element:
        words = self._app.words
        labels = {variant: words(f"variant_short_{variant}") for variant in VARIANTS}
        return self.strip("variant", words("variant"), labels, chosen, choose)

    def entry(
        self, label: str, field: Element, submit_label: str, submit: Callable[[str], object]
    ) -> Element:
        """A form of one field. Bad input leaves the text in place, with the reason under it."""
        alert = el("p", role="alert")
        row = el("div", field, el("button", submit_label), class_="row")
        on_submit = self.on(partial(self._submit, field, alert, submit))
        return el("form", el("label", label, for_=field.id), row, alert, data_on_submit=on_submit)

    def _submit(self, field: Element, alert: Element, submit: Callable[[str], object], form: Element) -> None:
        try:
            submit(field.value)
        except InputError as error:
            alert.textContent = sentences.capitalised(sentences.error(self._app.words, error))
            field.setAttribute("aria-invalid", "true")
