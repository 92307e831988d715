"""Checks on JSON that came from storage or from a file."""

import json
import re
from collections.abc import Callable
from types import NoneType
from typing import Annotated, Any, TypeAlias, TypeVar, get_args, get_origin

FORMAT_VERSION = 3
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


def reader(kind: Any) -> Callable[[Any, str], Any]:
    """What makes a value of type ``kind`` from JSON, or raises a DamagedError with the name that it is given.

    A class is read by its annotations. Its last field, ``unknown``, keeps what a later release has added.
    """
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return reader(parts[0])
    if NoneType in parts:
        read = reader(parts[0])
        return lambda value, name: None if value is None else read(value, name)
    if origin is tuple:
        read = reader(parts[0])
        return lambda value, name: tuple([read(item, name) for item in checked(value, list, name)])
    if origin is dict:
        read = reader(parts[1])
        return lambda value, name: {key: read(item, name) for key, item in checked(value, dict, name).items()}
    if kind is float:
        return _share
    if kind in (str, int):
        return lambda value, name: checked(value, kind, name)
    readers = {name: reader(part) for name, part in kind.__annotations__.items() if name != "unknown"}

    def read_object(value: object, name: str) -> object:
        rest = dict(checked(value, dict, name))
        return kind(*[read(rest.pop(name, None), name) for name, read in readers.items()], rest or None)

    return read_object


def _share(value: object, name: str) -> float:
    if not isinstance(value, int | float) or not 0 <= value <= 1:
        raise DamagedError(name)
    return value


def as_json(fields: Json) -> Json:
    """The fields of a class that ``reader`` reads."""
    unknown = fields.pop("unknown") or {}
    for name, value in fields.items():
        if isinstance(value, tuple):
            fields[name] = as_json(value._asdict()) if hasattr(value, "_asdict") else list(value)
    return fields | unknown
