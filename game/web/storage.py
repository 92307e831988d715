"""IndexedDB and localStorage, as the store wants them. static/js/store.js does the asking."""

import json
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from game.play.store.backend import Change, StorageError, Texts
from game.play.store.tasks import Answer, CancelledError, Chore
from game.web.dom import callback, window

_SLICE_LENGTH = 300_000
_SLICE_ROWS = 250


class IndexedDatabase:
    def __init__(self) -> None:
        self._ids = count()
        self._answers: dict[int, Answer[Any]] = {}
        self._commits: dict[int, tuple[Iterator[str], Chore | None]] = {}
        self._store = window.yukonStore
        self.first_read: Texts | None = json.loads(
            self._store.attach(callback(self._hear), callback(self._next_slice))
        )
        """What was read while Python loaded, if that was done in time."""

    def listen(self, hear: Callable[[list[str] | None], object]) -> None:
        """``hear`` is told which records another tab has written. None means any."""
        self._store.listen(callback(lambda names: hear(json.loads(names))))

    def get(self, names: list[str]) -> Answer[Texts]:
        return self._ask("get", names)

    def scan(self, after: str, before: str, limit: int) -> Answer[dict[str, str]]:
        return self._ask("scan", [after, before, limit])

    def count(self, after: str, before: str) -> Answer[int]:
        return self._ask("count", [after, before])

    def commit(self, change: Change, chore: Chore | None = None) -> Answer[list[str]]:
        request = {"cleared": change.cleared, "durability": "strict" if change.is_durable else "relaxed"}
        return self._ask("commit", request, (_slices(change, chore), chore))

    def pause(self) -> Answer[None]:
        return self._ask("pause", None)

    def _ask(
        self, operation: str, request: object, commit: tuple[Iterator[str], Chore | None] | None = None
    ) -> Answer[Any]:
        number = next(self._ids)
        answer = self._answers[number] = Answer[Any]()
        if commit:
            self._commits[number] = commit
        self._store.ask(number, operation, json.dumps(request))
        return answer

    def _next_slice(self, number: int) -> str:
        slices, chore = self._commits[number]
        return "null" if chore and chore.is_cancelled else next(slices)

    def _hear(self, number: int, is_good: bool, text: str) -> None:
        answer, (_, chore) = self._answers.pop(number), self._commits.pop(number, (None, None))
        if is_good:
            answer.give(json.loads(text))
        else:
            answer.fail(CancelledError() if chore and chore.is_cancelled else StorageError(text))


def _slices(change: Change, chore: Chore | None) -> Iterator[str]:
    rows: list[list[str | None]] = []
    length = 0
    for done, (name, text) in enumerate(change.writes.items()):
        if len(rows) == _SLICE_ROWS or length > _SLICE_LENGTH:
            yield json.dumps({"rows": rows, "more": True})
            rows, length = [], 0
            if chore:
                chore.report(done / len(change.writes))
        rows.append([name, text, change.expected[name]] if name in change.expected else [name, text])
        length += len(text or "")
    yield json.dumps({"rows": rows, "more": False})


class LocalShelf:
    def __init__(self) -> None:
        store = window.yukonStore
        self._get, self._keys = store.shelfGet, store.shelfKeys
        self.put, self.remove = store.shelfPut, store.shelfRemove

    def get(self, key: str) -> str | None:
        text: str | None = json.loads(self._get(key))
        return text

    def keys(self) -> list[str]:
        return list(json.loads(self._keys()))
