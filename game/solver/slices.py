"""Work that pauses, for callers with no need to."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")


def finish(work: Generator[object, None, _Result]) -> _Result:
    """Run sliced work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
