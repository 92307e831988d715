"""Buttons, forms, files and keys into intents."""

from collections.abc import Callable

from game.ui.core.intents import Act, Import, Intent, Open, Signal
from game.ui.core.names import Action, ScreenName
from game.ui.input.keys import Key
from game.ui.page.page import Page
from game.web import dom
from game.web.dom import Element, Event, by_id, callback, listen


class Controls:
    def __init__(
        self, page: Page, read_key: Callable[[Key], list[Intent] | None], send: Callable[[Intent], None]
    ) -> None:
        self._page = page
        self._read_key = read_key
        self._send = send
        self._table = by_id("table")
        listen(dom.window, "click", self.click)
        listen(dom.window, "keydown", self.press)
        dom.window.yukonNodes.listen(
            callback(lambda region, control, value: send(page.intent_of(region, control, value))),
            callback(lambda: send(Signal.CLOSE_SCREEN)),
            callback(self._take_file),
        )

    def click(self, event: Event) -> None:
        """The controls of index.html. Those that Python has drawn have ``data-on`` instead."""
        control = event.target.closest("[data-action]:not([data-on]), [data-opens], #offer")
        if not control:
            return
        if screen := control.getAttribute("data-opens"):
            self._send(Open(ScreenName(screen)))
        elif action := control.getAttribute("data-action"):
            self._send(Act(Action(action)))
        elif self._page.offer:
            self._send(self._page.offer)

    def press(self, event: Event) -> None:
        if not getattr(event, "key", None):  # Autofill sends events with no key.
            return
        focused = dom.window.document.activeElement
        key = Key(
            event.key,
            event.code,
            has_shift=event.shiftKey,
            has_control=event.ctrlKey or event.metaKey,
            has_alt=event.altKey,
            is_repeat=event.repeat,
            is_on_table=self._table.contains(focused),
            is_on_slider=bool(focused) and focused.matches("[type=range]"),
        )
        intents = self._read_key(key)
        if intents is not None:
            event.preventDefault()
            for intent in intents:
                self._send(intent)

    def _take_file(self, file: Element) -> None:
        # Imported here, as most visits never need it.
        from game.web.files import ChosenFile

        self._send(Import(ChosenFile(file)))
