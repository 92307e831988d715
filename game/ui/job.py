"""Work for the worker, as the page sees it."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple


class Job(NamedTuple):
    """A job runs for as long as it is wanted: to cancel one, stop listing it."""

    kind: str
    """A module of game.worker.kinds."""
    subject: Hashable
    """With the kind, it tells one job from another."""
    details: Callable[[], dict[str, object]]
    """The arguments of the kind's ``run``, as JSON values. Called only when the job starts."""
    finish: Callable[[Any], None]
    """Takes the result, or None if the job failed. It must leave the job unwanted."""
    report: Callable[[Any], None] | None = None
    """Takes each report of progress."""
