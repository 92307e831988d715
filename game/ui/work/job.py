"""Work for the worker, as the page sees it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from game.ui.core.names import WorkerState
from game.worker.requests import Request

T = TypeVar("T")


@dataclass(frozen=True)
class Job(Generic[T]):
    """A job runs for as long as it is wanted: to cancel one, stop listing it."""

    request: Request[T]
    take: Callable[[T], None]
    """It is given each result so far, and then the final one, which must leave the job unwanted."""


Jobs: TypeAlias = list[Job[Any]]


class WorkerHealth(NamedTuple):
    state: WorkerState
    failed: frozenset[Request[Any]] = frozenset()
    """The jobs that have been given up, until the player asks again."""

    def state_for(self, jobs: Iterable[Job[Any]]) -> WorkerState:
        """What whoever waits for ``jobs`` can expect."""
        if self.failed and any(job.request in self.failed for job in jobs):
            return WorkerState.JOB_FAILED
        return self.state
