"""IndexedDB and localStorage, in memory."""

from collections.abc import Callable
from typing import TypeVar

from game.play.store.backend import Change, StorageError, Texts
from game.play.store.tasks import Answer, CancelledError, Chore

T = TypeVar("T")


class MemoryDatabase:
    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = {} if items is None else items

    def schedule(self, serve: Callable[[], None]) -> None:
        """Requests are served at once, unless a test holds them back here."""
        serve()

    def get(self, names: list[str]) -> Answer[Texts]:
        return self._answer(lambda: {name: self.items.get(name) for name in names})

    def scan(self, after: str, before: str, limit: int) -> Answer[dict[str, str]]:
        return self._answer(lambda: {name: self.items[name] for name in self._between(after, before)[:limit]})

    def count(self, after: str, before: str) -> Answer[int]:
        return self._answer(lambda: len(self._between(after, before)))

    def commit(self, change: Change, chore: Chore | None = None) -> Answer[list[str]]:
        return self._answer(lambda: self.apply(change, chore))

    def pause(self) -> Answer[None]:
        answer = Answer[None]()
        self.schedule(lambda: answer.give(None))
        return answer

    def apply(self, change: Change, chore: Chore | None) -> list[str]:
        if chore and chore.is_cancelled:
            raise CancelledError
        if conflicts := [name for name, text in change.expected.items() if self.items.get(name) != text]:
            return conflicts
        for name in (
            [name for name in self.items if name.startswith(change.cleared)] if change.cleared else ()
        ):
            del self.items[name]
        for name, text in change.writes.items():
            if text is None:
                self.items.pop(name, None)
            else:
                self.items[name] = text
        return []

    def _between(self, after: str, before: str) -> list[str]:
        return sorted(name for name in self.items if after < name < before)

    def _answer(self, work: Callable[[], T]) -> Answer[T]:
        answer = Answer[T]()

        def serve() -> None:
            try:
                value = work()
            except (StorageError, CancelledError) as error:
                answer.fail(error)
            else:
                answer.give(value)

        self.schedule(serve)
        return answer


class MemoryShelf:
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
