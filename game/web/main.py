"""Start-up: it opens the store, and ties the loop to the browser.

The memory snapshot is taken once this is imported, so later visits get all its modules for nothing.
Whatever they do at import is then the same on every visit: none may read a clock or draw a number.
"""

import gc
import pkgutil
from random import Random

from game.play.catalogue import Catalogue
from game.play.profile import Profile
from game.play.store.store import Store
from game.play.store.tasks import spawn
from game.ui.controller.routing import Controller
from game.ui.core.device import Ability
from game.ui.core.intents import OfflineChanged, Signal, VisibilityChanged, Visit
from game.ui.loop import Loop
from game.ui.page.page import Page
from game.ui.page.painter import Painter
from game.ui.table.cards import shows_same_cards
from game.web import dom
from game.web.controls import Controls
from game.web.device import BrowserDevice, BrowserRuler
from game.web.dom import Event, Timeout, callback, hand_failures_to, listen
from game.web.history import BrowserHistory
from game.web.performer import Performer
from game.web.pointer import Pointer
from game.web.storage import BrowserLocalStorage, IndexedDatabase

_FIRST_FRAME_MS = 50


def start() -> None:
    dom.attach()
    spawn(_start())
    dom.window.yukonBoot.begin()


async def _start() -> None:
    """On a usual visit the first read has all that is needed, and nothing here waits."""
    device, history, database = BrowserDevice(), BrowserHistory(), IndexedDatabase()
    visit = history.read()
    profile = Profile(Store(database, BrowserLocalStorage()), device.now_ms)
    profile.store.on_error = repr  # A save that raises is tried again, and the loop is told of it then.
    catalogue = Catalogue(lambda name: pkgutil.get_data("game", f"deals/{name}") or b"")
    await profile.load(visit.game_id, database.first_read)
    controller = await Controller.open(profile, catalogue, device, Random(), visit)
    now = history.read()
    _Wiring(controller, history, later=now if now != visit else None)
    database.listen(lambda names: spawn(profile.refresh(names)))
    gc.freeze()  # What start-up made lives for ever, so no collection need pause to look at it.
    gc.enable()
    await profile.store.take_up()


class _Wiring:
    def __init__(self, controller: Controller, history: BrowserHistory, later: Visit | None) -> None:
        """``later`` is where the address has gone while the store was being read."""
        state, view = controller.state, dom.window.yukonView
        painter, ruler = Painter(view.paint, view.shown()), BrowserRuler(state.table)
        page, first_picture = Page(painter, ruler), painter.shown.picture
        loop = Loop(
            controller, page, ruler, lambda effect: performer.perform(effect), dom.window.console.error
        )
        self._send = send = loop.send
        self._profile, self._device = state.session.profile, state.device
        self._pointer = Pointer(state.table, loop.gestures, send)
        self._controls = Controls(page, loop.read_key, send)
        performer = Performer(state.preferences, self._pointer, history, send)
        hand_failures_to(loop.fail)
        self._listen()
        listen(dom.window, "popstate", lambda event: send(history.read()))
        send(VisibilityChanged(not dom.document.hidden))
        events = list(dom.window.yukonBoot.handOver())
        # Input on another picture than the real table meant something else.
        if events and shows_same_cards(first_picture, painter.shown.picture):
            self._play_early_input(events)
        if later:
            send(later)
        Timeout(self._start_the_rest).start(_FIRST_FRAME_MS)

    def _start_the_rest(self) -> None:
        """Only now, so that neither competes with the page's own start."""
        if self._device.can(Ability.OUTLAST_VISIT):
            dom.window.yukonOffline.start(callback(lambda offline: self._send(OfflineChanged(offline))))
        else:
            self._send(OfflineChanged("unsupported"))
        self._send(Signal.START_WORKER)

    def _listen(self) -> None:
        send = self._send
        self._profile.on_change = lambda: send(Signal.STORE_CHANGED)
        listen(dom.window, "storage", self._local_storage_changed)
        dom.window.yukonDevice.listen(callback(lambda: send(Signal.DEVICE_CHANGED)))
        listen(dom.window, "resize", lambda event: send(Signal.RESIZED))
        listen(dom.window, "pagehide", lambda event: send(VisibilityChanged(False)))
        for target, event_type in ((dom.window, "pageshow"), (dom.document, "visibilitychange")):
            listen(target, event_type, self._attend)
        for query in ("(prefers-color-scheme: dark)", "(prefers-contrast: more)"):
            listen(dom.window.matchMedia(query), "change", lambda event: send(Signal.DEVICE_CHANGED))

    def _local_storage_changed(self, event: Event) -> None:
        if event.newValue:
            spawn(self._profile.notice_key(event.key))

    def _attend(self, event: Event) -> None:
        self._send(VisibilityChanged(not dom.document.hidden))
        if not dom.document.hidden:
            spawn(self._profile.refresh())  # A frozen tab hears nothing of the others.

    def _play_early_input(self, events: list[Event]) -> None:
        for event in events:
            if event.type == "click":
                self._controls.click(event)
            elif event.type == "keydown":
                self._controls.press(event)
            else:
                self._pointer.replay(event)
