"""Start-up, and the loop: an intent goes to the controller, the page is drawn, the effects follow."""

import gc
import pkgutil
from random import Random

from game.play.catalogue import Catalogue
from game.play.vault import PREFIX
from game.ui.controller.door import Controller
from game.ui.intents import Attend, Intent, OfflineChanged, Signal, Visit
from game.ui.view.page import Page
from game.ui.view.painter import Painter
from game.web.controls import Controls
from game.web.device import BrowserDevice, BrowserRuler
from game.web.dom import Event, callback, document, listen, window
from game.web.performer import Performer
from game.web.pointer import Pointer
from game.web.storage import LocalStorage


def start() -> None:
    _Loop()
    gc.freeze()  # What start-up made lives for ever, so no collection need pause to look at it.
    gc.enable()


def _visit() -> Visit:
    """The tab's history remembers its game, whatever other tabs did since."""
    entry = window.history.state
    game_id = getattr(entry, "game", None) if entry else None
    return Visit(window.location.hash, game_id if isinstance(game_id, str) else None)


class _Loop:
    def __init__(self) -> None:
        catalogue = Catalogue(lambda name: pkgutil.get_data("game", f"deals/{name}") or b"")
        self._controller = Controller(LocalStorage(), catalogue, BrowserDevice(), Random(), _visit())
        self._waiting: list[Intent] = []
        state, send = self._controller.state, self._send
        painter = Painter(window.yukonView.paint, window.yukonView.shown())
        ruler = BrowserRuler(state, painter)
        self._page = Page(painter, ruler)
        self._performer = Performer(state, send)
        self._pointer = Pointer(state, ruler, send)
        self._controls = Controls(state, self._page, send)
        self._listen()
        send(Attend(not document.hidden))
        self._play_early_input()
        # Only now, so that neither competes with the page's own start.
        window.yukonOffline.start(
            callback(lambda offline: send(OfflineChanged(offline))),
            callback(lambda: send(Signal.START_WORKER)),
        )

    def _send(self, intent: Intent) -> None:
        """Drawing and effects can raise events of their own, and those wait their turn."""
        self._waiting.append(intent)
        if len(self._waiting) > 1:
            return
        try:
            for each in self._waiting:
                effects = self._controller.handle(each)
                self._page.draw(self._controller.state)
                self._pointer.follow()
                for effect in effects:
                    self._performer.perform(effect)
        finally:
            self._waiting.clear()

    def _listen(self) -> None:
        send = self._send
        listen(window, "hashchange", lambda event: send(_visit()))
        listen(window, "storage", self._storage_changed)
        listen(window, "resize", lambda event: send(Signal.RESIZED))
        listen(window, "pagehide", lambda event: send(Attend(False)))
        for target, event_type in ((window, "pageshow"), (document, "visibilitychange")):
            listen(target, event_type, lambda event: send(Attend(not document.hidden)))
        for query in ("(prefers-color-scheme: dark)", "(prefers-contrast: more)"):
            listen(window.matchMedia(query), "change", lambda event: send(Signal.DEVICE_CHANGED))

    def _storage_changed(self, event: Event) -> None:
        if event.key != PREFIX + "view":
            self._send(Signal.STORE_CHANGED)

    def _play_early_input(self) -> None:
        events = list(window.yukonBoot.handOver())
        # Input on another picture than the real table meant something else.
        for event in events if self._page.cards.was_shown else []:
            if event.type == "click":
                self._controls.click(event)
            elif event.type == "keydown":
                self._controls.press(event)
            else:
                self._pointer.replay(event)
