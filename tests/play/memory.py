"""IndexedDB and localStorage, in memory."""

from collections.abc import Callable
from typing import TypeVar

from game.play.store.backend import Change, StorageError, Texts
from game.play.store.tasks import CancelledError, Future, Progress

T = TypeVar("T")


class MemoryDatabase:
    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = {} if items is None else items

    def schedule(self, serve: Callable[[], None]) -> None:
        """Requests are served at once, unless a test holds them back here."""
        serve()

    def get(self, names: list[str]) -> Future[Texts]:
        return self._answer(lambda: {name: self.items.get(name) for name in names})

    def scan(self, after: str, before: str, limit: int) -> Future[dict[str, str]]:
        return self._answer(lambda: {name: self.items[name] for name in self._between(after, before)[:limit]})

    def count(self, after: str, before: str) -> Future[int]:
        return self._answer(lambda: len(self._between(after, before)))

    def commit(self, change: Change, progress: Progress | None = None) -> Future[list[str]]:
        return self._answer(lambda: self.apply(change, progress))

    def pause(self) -> Future[None]:
        answer = Future[None]()
        self.schedule(lambda: answer.resolve())
        return answer

    def apply(self, change: Change, progress: Progress | None) -> list[str]:
        if progress and progress.is_cancelled:
            raise CancelledError
        cleared = {name for between in change.cleared for name in self._between(*between)}
        expected = {name: text for name, text in change.expected.items() if name in change.writes}
        found = {name: None if name in cleared else self.items.get(name) for name in expected}
        if conflicts := [name for name in expected if found[name] != expected[name]]:
            return conflicts
        for name in cleared:
            del self.items[name]
        for name, text in change.writes.items():
            if text is None:
                self.items.pop(name, None)
            else:
                self.items[name] = text
        return []

    def _between(self, after: str, before: str) -> list[str]:
        return sorted(name for name in self.items if after < name < before)

    def _answer(self, work: Callable[[], T]) -> Future[T]:
        answer = Future[T]()

        def serve() -> None:
            try:
                value = work()
            except (StorageError, CancelledError) as error:
                answer.resolve(error=error)
            else:
                answer.resolve(value)

        self.schedule(serve)
        return answer


class MemoryLocalStorage:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, text: str) -> bool:
        self.items[key] = text
        return True

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)
