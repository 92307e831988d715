"""The door to the browser: listeners and timers."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pyodide.ffi import create_proxy, to_js

Element: TypeAlias = Any
Event: TypeAlias = Any

window: Any = None
document: Any = None


def attach() -> None:
    """Not at import, since the memory snapshot can hold no object of the browser."""
    global window, document
    from pyscript import document, window


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def _raise(error: Exception) -> None:
    raise error


_on_failure: Callable[[Exception], object] = _raise


def hand_failures_to(take: Callable[[Exception], object]) -> None:
    """Until then, an exception ends the start-up, which boot.js reports."""
    global _on_failure
    _on_failure = take


def callback(handler: Callable[..., object]) -> Any:
    """Every call from the browser comes through one of these. None is ever freed, so each is reused."""

    def call(*arguments: object) -> object:
        try:
            return handler(*arguments)
        except Exception as error:
            return _on_failure(error)

    return create_proxy(call)


def listen(target: Element, event_type: str, handler: Callable[[Event], object]) -> None:
    target.addEventListener(event_type, callback(handler))


class Timeout:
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
