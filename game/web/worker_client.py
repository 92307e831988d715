"""The page's end of the line to the worker."""

from collections.abc import Callable
from typing import Any

from game.ui.core.intents import Intent, Signal, WorkerSaid
from game.web import dom
from game.web.dom import Event, callback


class WorkerClient:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._worker: Any = None
        self._on_message = callback(lambda event: send(WorkerSaid(event.data)))
        self._on_error = callback(self._fail)

    def start(self) -> None:
        try:
            self._worker = dom.window.yukonBoot.startWorker()
        except Exception:  # Whatever the browser throws, play goes on without the worker.
            self._send(Signal.WORKER_FAILED)
            return
        self._worker.onmessage = self._on_message
        self._worker.onerror = self._on_error

    def stop(self) -> None:
        if self._worker is not None:
            self._worker.terminate()
            self._worker = None

    def tell(self, text: str) -> None:
        self._worker.postMessage(text)

    def _fail(self, event: Event) -> None:
        event.preventDefault()
        self._send(Signal.WORKER_FAILED)
