"""The page's side of the solver's worker: one question at a time, and a restart when it fails."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from game.rules.moves import Move, line_text, parse_line
from game.rules.position import Position
from game.web.dom import Event, Timer, callback, js_object, window

_LOAD_SECONDS = 90
_GRACE_SECONDS = 15
_RETRY_SECONDS = (1, 2, 5, 15, 60)


class Question(NamedTuple):
    position: Position
    seconds: float
    guide: tuple[Position, Sequence[Move]] | None


class SolverClient:
    def __init__(
        self, on_answer: Callable[[Position, str, list[Move]], None], on_state: Callable[[], None]
    ) -> None:
        self.state: Literal["loading", "ready", "failed"] = "loading"
        self.question: Question | None = None
        self._on_answer = on_answer
        self._on_state = on_state
        self._worker: Any = None
        self._failures = 0
        self._message_proxy = callback(self._receive)
        self._error_proxy = callback(self._fail)
        self._watchdog = Timer(self._fail)
        self._retry_timer = Timer(self.start)

    def start(self) -> None:
        if self._worker is not None:
            return
        self._retry_timer.stop()
        try:
            self._worker = window.Worker.new(window.yukonSite.worker, js_object(type="module"))
        except Exception:  # Whatever the browser throws, play goes on without the solver.
            self._fail()
            return
        self._worker.onmessage = self._message_proxy
        self._worker.onerror = self._error_proxy
        self._watchdog.start(_LOAD_SECONDS * 1000)

    def ask(self, question: Question | None) -> None:
        """Put ``question`` in place of any earlier one."""
        if question is not None or self.question is not None:
            self.question = question
            self._send()

    def _send(self) -> None:
        if self.state != "ready":
            return
        message: dict[str, object] = {}
        self._watchdog.stop()
        if self.question:
            position, seconds, guide = self.question
            message = {
                "position": str(position),
                "seconds": seconds,
                "guide": guide and (str(guide[0]), line_text(guide[1])),
            }
            self._watchdog.start((seconds + _GRACE_SECONDS) * 1000)
        self._worker.postMessage(json.dumps(message))

    def _receive(self, event: Event) -> None:
        message = json.loads(event.data)
        if "failed" in message:
            self._fail()
        elif "ready" in message:
            self.state = "ready"
            self._send()
            self._on_state()
        elif self.question and message["position"] == str(self.question.position):
            position, self.question = self.question.position, None
            self._watchdog.stop()
            self._failures = 0
            self._on_answer(position, message["verdict"], parse_line(message["line"]))

    def _fail(self, event: Event = None) -> None:
        if event:
            event.preventDefault()
        if self._worker is not None:
            self._worker.terminate()
        self._worker = None
        self._watchdog.stop()
        self.state = "failed"
        # After the last pause, only the player's next question starts it again.
        if self._failures < len(_RETRY_SECONDS):
            self._retry_timer.start(_RETRY_SECONDS[self._failures] * 1000)
        self._failures += 1
        self._on_state()
