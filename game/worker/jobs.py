"""The jobs in hand. The most urgent runs for a slice at a time, and between slices the page may speak.

The page says ``{"start": [{"id", "kind", "details"}], "order": [id]}``. A job that the order leaves
out is cancelled, and one that it puts later waits where it is. The answers are ``{"id", "progress"}``
and at last ``{"id", "result"}``, which is null if the job failed.
"""

import json
import traceback
from collections.abc import Callable, Generator
from importlib import import_module
from time import perf_counter
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")
Run: TypeAlias = Generator[object, None, object]

_SLICE_SECONDS = 0.03
_HEARTBEAT_SECONDS = 1


def quietly(work: Generator[object, None, _Result]) -> Generator[None, None, _Result]:
    """Run work whose pauses are no report of progress."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
        yield None


def _run(kind: str, details: dict[str, object]) -> Run:
    return (yield from import_module(f"game.worker.kinds.{kind}").run(**details))


class Jobs:
    def __init__(self, send: Callable[[str], object], clock: Callable[[], float] = perf_counter) -> None:
        self._send = send
        self._clock = clock
        self._runs: dict[int, Run] = {}
        self._last_said = clock()

    @property
    def is_busy(self) -> bool:
        return bool(self._runs)

    def receive(self, text: str) -> None:
        message = json.loads(text)
        runs = self._runs | {job["id"]: _run(job["kind"], job["details"]) for job in message["start"]}
        # The page may still list a job whose result is on its way there.
        self._runs = {job_id: runs[job_id] for job_id in message["order"] if job_id in runs}

    def work(self) -> None:
        if not self._runs:
            return
        job_id, run = next(iter(self._runs.items()))
        deadline = self._clock() + _SLICE_SECONDS
        try:
            while (progress := next(run)) is None and self._clock() < deadline:
                pass
        except StopIteration as end:
            self._finish(job_id, end.value)
        except Exception:  # One faulty job must not take the others with it.
            traceback.print_exc()
            self._finish(job_id, None)
        else:
            if progress is not None or self._clock() - self._last_said >= _HEARTBEAT_SECONDS:
                self._say({"id": job_id, "progress": progress})

    def _finish(self, job_id: int, result: object) -> None:
        del self._runs[job_id]
        self._say({"id": job_id, "result": result})

    def _say(self, message: dict[str, object]) -> None:
        self._last_said = self._clock()
        self._send(json.dumps(message))
