"""The solver's side of the web worker. It searches in slices, so a new question cancels the old."""

import json
from time import perf_counter
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.rules.moves import line_text, parse_line
from game.rules.position import Position
from game.solver.search import Search

_SLICE_SECONDS = 0.03


class Worker:
    def __init__(self) -> None:
        self._search: Search | None = None
        self._position = ""
        self._seconds_left = 0.0
        self._is_due = False
        # A message to ourselves lets other messages in, without the 4 ms that a timer would wait.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._think)

    def receive(self, event: Any) -> None:
        """``{position, seconds, guide}`` asks a question, and ``{}`` only withdraws the last one."""
        question = json.loads(event.data)
        position = question.get("position", "")
        # Asked again, the same search goes on from where it stopped.
        if position != self._position or self._search is None:
            self._search = None  # Free the old search before the new one grows.
            if position:
                guide = question["guide"] and (
                    Position.parse(question["guide"][0]),
                    parse_line(question["guide"][1]),
                )
                self._search = Search(Position.parse(position), guide)
        self._position, self._seconds_left = position, question.get("seconds", 0)
        self._come_back()

    def _come_back(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._channel.port2.postMessage(0)

    def _think(self, event: Any) -> None:
        self._is_due = False
        search = self._search
        if search is None or self._seconds_left <= 0:
            return
        started = perf_counter()
        solution = search.advance(_SLICE_SECONDS)
        self._seconds_left -= perf_counter() - started
        if solution is None and self._seconds_left > 0:
            self._come_back()
            return
        answer = {
            "position": self._position,
            "verdict": str(solution.verdict) if solution else "unknown",
            "line": line_text(solution.line or ()) if solution else "",
        }
        self._seconds_left = 0
        if solution:
            self._search = None
        js.postMessage(json.dumps(answer))


def serve() -> None:
    js.onmessage = create_proxy(Worker().receive)
    js.postMessage(json.dumps({"ready": True}))
