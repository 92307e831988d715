"""Coroutines that wait for the store.

They are not asyncio's: a result resumes its task at once, with no event loop, so a test decides
when each one comes, and a task that needs to wait for nothing runs as a plain call.
"""

from collections.abc import Callable, Coroutine, Generator
from time import monotonic
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")

_SLICE_SECONDS = 0.025


class Future(Generic[T]):
    def __init__(self) -> None:
        self._outcome: tuple[T | None, Exception | None] | None = None
        self._tasks: list[Coroutine[Any, Any, object]] = []

    def resolve(self, value: T | None = None, error: Exception | None = None) -> None:
        self._outcome = value, error
        while self._tasks:
            spawn(self._tasks.pop(0))

    def __await__(self) -> Generator[list[Coroutine[Any, Any, object]], None, T]:
        while self._outcome is None:
            yield self._tasks
        value, error = self._outcome
        if error:
            raise error
        return cast(T, value)


def spawn(task: Coroutine[Any, Any, object]) -> None:
    """Run ``task`` as far as it can go now. The futures that it awaits drive it on."""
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
    """The player stopped the work."""


class Progress:
    """Of long work in slices, between which the page answers input and the work can be cancelled."""

    def __init__(self, pause: Callable[[], Future[None]]) -> None:
        self.share = 0.0
        """How much is done, from 0 to 1."""
        self.is_cancelled = False
        self._pause = pause
        self._slice_end = monotonic() + _SLICE_SECONDS

    def cancel(self) -> None:
        self.is_cancelled = True

    async def pause_if_due(self) -> None:
        if monotonic() > self._slice_end:
            await self._pause()
            self._slice_end = monotonic() + _SLICE_SECONDS
        if self.is_cancelled:
            raise CancelledError
