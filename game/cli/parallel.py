"""Work spread over processes, with progress on standard error."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool
from time import monotonic
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_SECONDS_BETWEEN_REPORTS = 5


def in_order(work: Callable[[_Item], _Result], items: Sequence[_Item], jobs: int | None) -> Iterator[_Result]:
    """``map`` on ``jobs`` processes, or on every core if that is None."""
    jobs = min(jobs or _cores(), len(items))
    if jobs <= 1:
        yield from map(work, items)
        return
    # Ctrl-C is for the parent, which ends the workers on leaving this block.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, items)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Progress:
    """A line every few seconds, so that a short run says nothing and a log stays readable."""

    def __init__(self) -> None:
        self._last = monotonic()

    def report(self, text: str) -> None:
        if monotonic() - self._last >= _SECONDS_BETWEEN_REPORTS:
            self._last = monotonic()
            print(text, file=sys.stderr, flush=True)
