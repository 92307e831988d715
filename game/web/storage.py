"""IndexedDB and localStorage, as the store wants them. static/js/store.js does the asking."""

import json
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from game.play.store.backend import Change, DisconnectedError, FullError, StorageError, Texts
from game.play.store.names import TO_ENTER
from game.play.store.tasks import CancelledError, Future, Progress
from game.web import dom
from game.web.dom import callback

_SLICE_LENGTH = 300_000
_SLICE_ROWS = 250
_DISCONNECTED = ("VersionError", "server lost")
"""In the error's text. WebKit tells of a lost connection only in words."""


class IndexedDatabase:
    def __init__(self) -> None:
        self._ids = count()
        self._futures: dict[int, Future[Any]] = {}
        self._commits: dict[int, tuple[Iterator[str], Progress | None]] = {}
        self._store = dom.window.yukonStore
        self.first_read: Texts | None = json.loads(
            self._store.attach(callback(self._hear), callback(self._next_slice))
        )
        """What was read while Python loaded, if that was done in time."""

    def listen(self, hear: Callable[[list[str] | None], object]) -> None:
        """``hear`` is told which records another tab has written. None means any."""
        self._store.listen(callback(lambda names: hear(json.loads(names))))

    def get(self, names: list[str]) -> Future[Texts]:
        return self._ask("get", names)

    def scan(self, after: str, before: str, limit: int) -> Future[dict[str, str]]:
        return self._ask("scan", [after, before, limit])

    def count(self, after: str, before: str) -> Future[int]:
        return self._ask("count", [after, before])

    def commit(self, change: Change, progress: Progress | None = None) -> Future[list[str]]:
        if change.is_durable or any(name.startswith(TO_ENTER) for name in change.writes):
            self._store.persist()  # There is now a played game to keep.
        request = {"cleared": change.cleared, "durability": "strict" if change.is_durable else "relaxed"}
        return self._ask("commit", request, (_slices(change, progress), progress))

    def pause(self) -> Future[None]:
        return self._ask("pause", None)

    def _ask(
        self, operation: str, request: object, commit: tuple[Iterator[str], Progress | None] | None = None
    ) -> Future[Any]:
        number = next(self._ids)
        future = self._futures[number] = Future[Any]()
        if commit:
            self._commits[number] = commit
        self._store.ask(number, operation, json.dumps(request))
        return future

    def _next_slice(self, number: int) -> str:
        slices, progress = self._commits[number]
        return "null" if progress and progress.is_cancelled else next(slices)

    def _hear(self, number: int, is_good: bool, text: str) -> None:
        future, (_, progress) = self._futures.pop(number), self._commits.pop(number, (None, None))
        if is_good:
            future.resolve(json.loads(text))
        elif progress and progress.is_cancelled:
            future.resolve(error=CancelledError())
        elif any(sign in text for sign in _DISCONNECTED):
            future.resolve(error=DisconnectedError(text))
        else:
            future.resolve(error=FullError(text) if "QuotaExceededError" in text else StorageError(text))


def _slices(change: Change, progress: Progress | None) -> Iterator[str]:
    rows: list[list[str | None]] = []
    length, share_before = 0, progress.share if progress else 0
    for done, (name, text) in enumerate(change.writes.items()):
        if len(rows) == _SLICE_ROWS or length > _SLICE_LENGTH:
            yield json.dumps({"rows": rows, "more": True})
            rows, length = [], 0
            if progress:
                progress.share = share_before + (1 - share_before) * done / len(change.writes)
        rows.append([name, text, change.expected[name]] if name in change.expected else [name, text])
        length += len(text or "")
    yield json.dumps({"rows": rows, "more": False})


class BrowserLocalStorage:
    def __init__(self) -> None:
        store = dom.window.yukonStore
        self._get, self._keys = store.localGet, store.localKeys
        self.put, self.remove = store.localPut, store.localRemove

    def get(self, key: str) -> str | None:
        text: str | None = json.loads(self._get(key))
        return text

    def keys(self) -> list[str]:
        return list(json.loads(self._keys()))
