"""Work spread over processes, with progress on standard error."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import active_children, parent_process
from threading import Thread
from time import monotonic
from typing import TypeVar

from game.cli.errors import CommandError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_SECONDS_BETWEEN_REPORTS = 5
# So many that the other workers stay busy behind one slow item, and so few that memory stays flat.
_MOST_WAITING = 4096
_MOST_JOBS_ON_WINDOWS = 61


def in_order(
    work: Callable[[_Item], _Result], items: Sequence[_Item], jobs: int | None
) -> Generator[_Result, None, None]:
    """``map`` on ``jobs`` processes, or on every core if that is None."""
    jobs = min(jobs or _cores(), len(items))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if jobs <= 1:
        yield from map(work, items)
        return
    others = set(active_children())
    # Not multiprocessing.Pool, which waits for ever on a worker that has died.
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    waiting: deque[Future[_Result]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            while waiting and (waiting[0].done() or len(waiting) >= _MOST_WAITING):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool as error:
        raise CommandError("a worker process died, perhaps for lack of memory: try fewer --jobs") from error
    finally:
        # Shutting down alone would wait for the work in hand.
        for worker in set(active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _start_worker() -> None:
    """Ctrl-C is for the parent. If that is killed, nobody else would end this process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class ProgressLine:
    """A line every few seconds, so that a short run says nothing and a log stays readable."""

    def __init__(self) -> None:
        self._last = monotonic()

    def report(self, text: str) -> None:
        if monotonic() - self._last >= _SECONDS_BETWEEN_REPORTS:
            self._last = monotonic()
            print(text, file=sys.stderr, flush=True)
