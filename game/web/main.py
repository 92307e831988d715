"""Start-up: builds the app, connects it to the browser's own events, and plays the early input."""

import gc
import pkgutil

from game.play.catalogue import Catalogue
from game.play.profile import SETTINGS
from game.play.vault import PREFIX
from game.web.app import App
from game.web.dom import Event, by_id, callback, document, listen, page, window


def start() -> None:
    app = App(Catalogue(lambda name: pkgutil.get_data("game", f"deals/{name}") or b""))
    Browser(app)
    gc.freeze()  # What start-up made lives for ever, so no collection need pause to look at it.
    gc.enable()


class Browser:
    def __init__(self, app: App) -> None:
        self._app = app
        listen(by_id("dock"), "click", self._click)
        listen(window, "hashchange", lambda event: app.open_link())
        listen(window, "storage", self._storage_changed)
        listen(window, "resize", self._resize)
        listen(window, "pagehide", lambda event: self._attend(False))
        for target, event_type in ((window, "pageshow"), (document, "visibilitychange")):
            listen(target, event_type, lambda event: self._attend(not document.hidden))
        for query in ("(prefers-color-scheme: dark)", "(prefers-contrast: more)"):
            listen(window.matchMedia(query), "change", lambda event: app.apply_settings())
        page.flush()
        self._play_early_input()
        page.flush()
        # Only now, so that neither competes with the page's own start.
        window.yukonOffline.start(callback(self._offline_changed), callback(app.adviser.client.start))

    def _play_early_input(self) -> None:
        app = self._app
        events = list(window.yukonBoot.handOver())
        # Input on another picture than the real table meant something else.
        for event in events if app.table.was_shown else []:
            if event.type == "click":
                self._click(event)
            elif event.type == "keydown":
                app.keyboard.press(event)
            else:
                app.pointer.replay(event)

    def _click(self, event: Event) -> None:
        control = event.target.closest("[data-action], [data-do]")
        if control:
            self._app.perform(control.getAttribute("data-action") or control.getAttribute("data-do"))

    def _resize(self, event: Event) -> None:
        app = self._app
        app.pointer.cancel()
        app.highlights.close_fan()
        app.table.hold_still()
        app.highlights.redraw()

    def _attend(self, is_visible: bool) -> None:
        app = self._app
        app.pointer.cancel()
        app.sync()
        app.session.attend(is_visible)
        app.bar.show_clock()
        if not is_visible:
            app.playback.pause()
            app.save_snapshot()

    def _storage_changed(self, event: Event) -> None:
        if event.key == PREFIX + SETTINGS:
            self._app.profile.load_settings()
            self._app.apply_settings()
        self._app.sync()

    def _offline_changed(self, state: str) -> None:
        app = self._app
        app.offline_state = state
        page.mark("data-offline", {"body": state})
        if state != "ready" and not app.bar.message:
            app.bar.say(app.words(f"offline_{state}"))
