"""Runs work that comes in slices, for callers that need no pause."""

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


def quietly(work: Generator[object, None, _Result]) -> Generator[None, None, _Result]:
    """Run work as a part of other work, for which its pauses are no report of progress."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
        yield None
