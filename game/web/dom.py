"""The door to the browser: listeners and timers, each of which ends by painting what it changed."""

from collections.abc import Callable
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from game.ui.view.painter import Painter

__all__ = ["Element", "Event", "Timer", "by_id", "callback", "document", "listen", "page", "window"]

Element: TypeAlias = Any
Event: TypeAlias = Any

page = Painter(window.yukonView.paint, window.yukonView.shown())


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def callback(handler: Callable[..., object]) -> Any:
    """A proxy is never freed, so each is made once, at start-up, and reused."""

    def run(*arguments: object) -> None:
        try:
            handler(*arguments)
        finally:
            page.flush()

    return create_proxy(run)


def listen(target: Element, event_type: str, handler: Callable[[Event], object]) -> None:
    target.addEventListener(event_type, callback(handler))


class Timer:
    """One pending call at most: starting it again puts the call off."""

    def __init__(self, handler: Callable[[], object]) -> None:
        self._proxy = callback(handler)
        self._handle: int | None = None

    def start(self, ms: float) -> None:
        self.stop()
        self._handle = window.setTimeout(self._proxy, ms)

    def stop(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None
