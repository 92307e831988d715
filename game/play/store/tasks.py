"""Coroutines that wait for the store.

They are not asyncio's: an answer resumes its task at once, with no event loop, so a test decides
when each one comes, and a task that needs to wait for nothing runs as a plain call.
"""

from collections.abc import Callable, Coroutine, Generator
from time import monotonic
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")

_SLICE_SECONDS = 0.025


class Answer(Generic[T]):
    """A value or an error that comes later, to whoever awaits it."""

    def __init__(self) -> None:
        self._is_given = False
        self._value: T | None = None
        self._error: Exception | None = None
        self._tasks: list[Coroutine[Any, Any, object]] = []

    def give(self, value: T) -> None:
        self._value = value
        self._resume()

    def fail(self, error: Exception) -> None:
        self._error = error
        self._resume()

    def _resume(self) -> None:
        self._is_given = True
        while self._tasks:
            spawn(self._tasks.pop(0))

    def __await__(self) -> Generator[list[Coroutine[Any, Any, object]], None, T]:
        if not self._is_given:
            yield self._tasks
        if self._error:
            raise self._error
        return cast(T, self._value)


def spawn(task: Coroutine[Any, Any, object]) -> None:
    """Run ``task`` as far as it can go now. The answers that it awaits drive it on."""
    try:
        waiting = task.send(None)
    except StopIteration:
        return
    waiting.append(task)


def then(task: Coroutine[Any, Any, T], take: Callable[[T], object]) -> None:
    async def run() -> None:
        take(await task)

    spawn(run())


class CancelledError(Exception):
    """The player stopped the chore."""


class Chore:
    """Long work in slices, between which the page answers input and the chore can be cancelled."""

    def __init__(self, pause: Callable[[], Answer[None]]) -> None:
        self.share = 0.0
        """How much is done, from 0 to 1."""
        self.is_cancelled = False
        self._pause = pause
        self._stage = (0.0, 0.0)
        self._slice_end = monotonic() + _SLICE_SECONDS

    def cancel(self) -> None:
        self.is_cancelled = True

    def begin_stage(self, until: float) -> None:
        """What is reported from now on fills the progress from where it is up to ``until``."""
        self._stage = (self.share, max(until, self.share))

    def report(self, share_of_stage: float) -> None:
        first, last = self._stage
        self.share = max(self.share, first + (last - first) * min(share_of_stage, 1))

    async def breathe(self) -> None:
        if monotonic() > self._slice_end:
            await self._pause()
            self._slice_end = monotonic() + _SLICE_SECONDS
        if self.is_cancelled:
            raise CancelledError
