"""localStorage, with every failure turned into one exception."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException

from game.play.vault import StorageError
from game.web.dom import window


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # Where it is blocked, it may also be null.
        raise StorageError from error


class LocalStorage:
    @cached_property
    def _store(self) -> Any:
        return window.localStorage

    def get(self, key: str) -> str | None:
        with _guarded():
            text = self._store.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _guarded():
            self._store.setItem(key, text)

    def remove(self, key: str) -> None:
        with _guarded():
            self._store.removeItem(key)

    def keys(self) -> list[str]:
        with _guarded():
            return list(window.Object.keys(self._store).to_py())
