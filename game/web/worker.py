"""The worker's own end: it hands the page's messages to the jobs, and keeps them running."""

import gc
import json
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.worker.scheduler import Scheduler


class _WorkerLoop:
    def __init__(self) -> None:
        self._scheduler = Scheduler(js.postMessage)
        self._is_due = False
        self._rest: int | None = None
        """The timer that ends it."""
        self._on_rested = create_proxy(self._wake)
        # A message to ourselves lets other messages in, without the 4 ms that a timer would wait.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._work)

    def receive(self, event: Any) -> None:
        """A number is how many ms to rest for, unless a new job comes (see frames.js)."""
        if isinstance(event.data, int):
            js.clearTimeout(self._rest)
            self._rest = js.setTimeout(self._on_rested, event.data)
        elif self._scheduler.receive(event.data):
            self._wake()

    def _wake(self) -> None:
        js.clearTimeout(self._rest)
        self._rest = None
        self._come_back()

    def _come_back(self) -> None:
        if self._scheduler.is_busy and not self._is_due:
            self._is_due = True
            self._channel.port2.postMessage(0)

    def _work(self, event: Any) -> None:
        self._is_due = False
        if self._rest is None:
            self._scheduler.work()
            self._come_back()


def serve() -> None:
    gc.freeze()
    gc.enable()
    js.onmessage = create_proxy(_WorkerLoop().receive)
    js.postMessage(json.dumps({"ready": True}))
