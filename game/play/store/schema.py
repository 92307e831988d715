"""Checks on JSON that came from storage or from a file."""

import json
import re
from collections.abc import Container
from typing import Any, TypeAlias, TypeVar

FORMAT_VERSION = 2
MAX_DEPTH = 32
"""Of brackets. The JSON parser recurses in C, which Pyodide does not survive."""

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

_LARGEST_NUMBER = 10**14  # As milliseconds, still a date that every platform can show.
STRING = r'"(?:[^"\\]++|\\.)*+"'
_NEXT_BRACKET = rf'(?:[^"\[\]{{}}]++|{STRING})*+[\[\]{{}}]'


class DamagedError(ValueError):
    """The data is not what any release wrote. The message names the field."""


class TooLargeError(DamagedError):
    """A record or a game is past its limit."""


class NewerFormatError(ValueError):
    """A later release wrote the data."""


def end_of_brackets(text: str, start: int) -> int | None:
    """Where the object or list at ``start`` ends, or None if the text ends first."""
    next_bracket = re.compile(_NEXT_BRACKET, re.DOTALL).match
    depth = 0
    while found := next_bracket(text, start):
        start = found.end()
        depth += 1 if text[start - 1] in "[{" else -1
        if depth > MAX_DEPTH:
            raise DamagedError("nesting")
        if depth <= 0:
            return start
    return None


def load_object(text: str) -> Json:
    if text.count("[") + text.count("{") > MAX_DEPTH:
        end_of_brackets(text, 0)
    try:
        data = json.loads(text)
    except ValueError as error:
        raise DamagedError("JSON") from error
    return checked(data, dict, "JSON")


def dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def checked(value: object, kind: type[T], name: str) -> T:
    # The exact type, since True is an int to isinstance.
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= _LARGEST_NUMBER):
        raise DamagedError(name)
    return value


def field(data: Json, name: str, kind: type[T]) -> T:
    return checked(data.get(name), kind, name)


def optional(data: Json, name: str, kind: type[T]) -> T | None:
    return None if data.get(name) is None else field(data, name, kind)


def list_of(data: Json, name: str, kind: type[T]) -> list[T]:
    return [checked(item, kind, name) for item in field(data, name, list)]


def counts(data: Json, name: str) -> dict[str, int]:
    return {key: checked(count, int, name) for key, count in field(data, name, dict).items()}


def unknown_fields(data: Json, known: Container[str]) -> Json:
    """What a later release has added, to be written back as it was found."""
    return {name: value for name, value in data.items() if name not in known}
