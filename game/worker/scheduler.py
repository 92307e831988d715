"""The jobs in hand. The most urgent runs for a slice at a time, and between slices the page may speak."""

import json
import traceback
from collections.abc import Callable
from time import perf_counter

from game.worker.protocol import pack, unpack
from game.worker.requests import Request, Run

_SLICE_SECONDS = 0.03
_HEARTBEAT_SECONDS = 1


def _run(packed: str) -> Run[object]:
    """A generator, so that even a request that cannot start fails as a job."""
    request: Request[object] = unpack(packed)
    return (yield from request.run())


class Scheduler:
    def __init__(self, send: Callable[[str], object], clock: Callable[[], float] = perf_counter) -> None:
        self._send = send
        self._clock = clock
        self._runs: dict[int, Run[object]] = {}
        self._last_said = clock()

    @property
    def is_busy(self) -> bool:
        return bool(self._runs)

    def receive(self, text: str) -> bool:
        """Tells whether it starts a job."""
        message = json.loads(text)
        runs = self._runs | {job["id"]: _run(job["request"]) for job in message["start"]}
        # The page may still list a job whose result is on its way there.
        self._runs = {job_id: runs[job_id] for job_id in message["order"] if job_id in runs}
        return bool(message["start"])

    def work(self) -> None:
        if not self._runs:
            return
        job_id, run = next(iter(self._runs.items()))
        deadline = self._clock() + _SLICE_SECONDS
        try:
            while (progress := next(run)) is None and self._clock() < deadline:
                pass
        except StopIteration as end:
            del self._runs[job_id]
            self._say(id=job_id, result=pack(end.value))
        except Exception:  # One faulty job must not take the others with it.
            del self._runs[job_id]
            self._say(id=job_id, error=traceback.format_exc())
        else:
            if progress is not None:
                self._say(id=job_id, progress=pack(progress))
            elif self._clock() - self._last_said >= _HEARTBEAT_SECONDS:
                self._say(id=job_id, progress=None)

    def _say(self, **message: object) -> None:
        self._last_said = self._clock()
        self._send(json.dumps(message))
