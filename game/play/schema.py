"""Checks on JSON that came from storage or from a file."""

import json
from collections.abc import Container
from typing import Any, TypeAlias, TypeVar

FORMAT_VERSION = 1

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

_LARGEST_NUMBER = 10**14  # As milliseconds, still a date that every platform can show.


class DamagedError(ValueError):
    """The data is not what any release wrote. The message names the field."""


class NewerFormatError(ValueError):
    """A later release wrote the data."""


def load_object(text: str | bytes) -> Json:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DamagedError("JSON") from error
    return checked(data, dict, "JSON")


def dump_object(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def check_version(data: Json) -> None:
    version = field(data, "version", int)
    if version > FORMAT_VERSION:
        raise NewerFormatError(version)
    if version < 1:
        raise DamagedError("version")


def checked(value: object, kind: type[T], name: str) -> T:
    # The exact type, since True is an int to isinstance.
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= _LARGEST_NUMBER):
        raise DamagedError(name)
    return value


def field(data: Json, name: str, kind: type[T]) -> T:
    return checked(data.get(name), kind, name)


def optional(data: Json, name: str, kind: type[T]) -> T | None:
    return None if data.get(name) is None else field(data, name, kind)


def choice(data: Json, name: str, allowed: Container[str]) -> str:
    value = field(data, name, str)
    if value not in allowed:
        raise DamagedError(name)
    return value


def list_of(data: Json, name: str, kind: type[T]) -> list[T]:
    return [checked(item, kind, name) for item in field(data, name, list)]
