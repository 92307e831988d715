"""Start-up, and the loop: an intent goes to the controller, the page is drawn, the effects follow."""

import gc
import pkgutil
from random import Random

from game.play.catalogue import Catalogue
from game.play.profile import Profile
from game.play.store.tasks import spawn
from game.play.store.vault import Vault
from game.ui.controller.door import Controller
from game.ui.intents import Attend, Intent, OfflineChanged, Signal, Visit
from game.ui.view.page import Page
from game.ui.view.painter import Painter
from game.web.controls import Controls
from game.web.device import BrowserDevice, BrowserRuler
from game.web.dom import Event, Timeout, callback, document, listen, window
from game.web.performer import Performer
from game.web.pointer import Pointer
from game.web.storage import IndexedDatabase, LocalShelf

_FIRST_FRAME_MS = 50


def start() -> None:
    spawn(_start())
    window.yukonBoot.begin()


async def _start() -> None:
    """On a usual visit the first read has all that is needed, and nothing here waits."""
    device, visit, database = BrowserDevice(), _visit(), IndexedDatabase()
    profile = Profile(Vault(database, LocalShelf()), device.now_ms)
    catalogue = Catalogue(lambda name: pkgutil.get_data("game", f"deals/{name}") or b"")
    await profile.load(visit.game_id, database.first_read)
    controller = await Controller.open(profile, catalogue, device, Random(), visit)
    _Loop(controller, later=_visit() if window.location.hash != visit.fragment else None)
    database.listen(lambda names: spawn(profile.refresh(names)))
    gc.freeze()  # What start-up made lives for ever, so no collection need pause to look at it.
    gc.enable()
    await profile.vault.take_up()


def _visit() -> Visit:
    """The tab's history remembers its game, whatever other tabs did since."""
    entry = window.history.state
    game_id = getattr(entry, "game", None) if entry else None
    return Visit(window.location.hash, game_id if isinstance(game_id, str) else None)


class _Loop:
    def __init__(self, controller: Controller, later: Visit | None) -> None:
        """``later`` is where the address has gone while the store was being read."""
        self._controller = controller
        self._profile = controller.state.session.profile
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
        if later:
            send(later)
        Timeout(self._start_the_rest).start(_FIRST_FRAME_MS)

    def _start_the_rest(self) -> None:
        """Only now, so that neither competes with the page's own start."""
        window.yukonOffline.start(callback(lambda offline: self._send(OfflineChanged(offline))))
        self._send(Signal.START_WORKER)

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
        self._profile.on_change = lambda: send(Signal.STORE_CHANGED)
        listen(window, "storage", self._shelf_changed)
        window.yukonDevice.listen(callback(lambda: send(Signal.DEVICE_CHANGED)))
        listen(window, "resize", lambda event: send(Signal.RESIZED))
        listen(window, "pagehide", lambda event: send(Attend(False)))
        for target, event_type in ((window, "pageshow"), (document, "visibilitychange")):
            listen(target, event_type, self._attend)
        for query in ("(prefers-color-scheme: dark)", "(prefers-contrast: more)"):
            listen(window.matchMedia(query), "change", lambda event: send(Signal.DEVICE_CHANGED))

    def _shelf_changed(self, event: Event) -> None:
        if event.newValue:
            spawn(self._profile.notice_shelf(event.key))

    def _attend(self, event: Event) -> None:
        self._send(Attend(not document.hidden))
        if not document.hidden:
            spawn(self._profile.refresh())  # A frozen tab hears nothing of the others.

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
