"""What the store asks of a browser. Both of its stores hold text under names, and know no format."""

from typing import NamedTuple, Protocol, TypeAlias

from game.play.store.tasks import Future, Progress

Texts: TypeAlias = dict[str, str | None]
"""By name. None stands for no record."""

LAST = "\uffff"
"""Sorts after every name, so ``prefix + LAST`` ends the range of a prefix."""


class StorageError(Exception):
    """The database is full or blocked."""


class FullError(StorageError):
    """The browser has said that there is no room."""


class DisconnectedError(StorageError):
    """The browser has lost the database, or a later release has taken it over. A reload cures both."""


class Change(NamedTuple):
    """One transaction: all of it happens, or none."""

    writes: Texts
    expected: Texts
    """What some of the written names must still hold, lest another tab's work be overwritten."""
    cleared: tuple[tuple[str, str], ...] = ()
    """Pairs of names, between which every record goes first."""
    is_durable: bool = False
    """Wait for the disk itself, because another copy will be given up."""


class Database(Protocol):
    """IndexedDB. Requests are served in order, and any may fail with a StorageError."""

    def get(self, names: list[str]) -> Future[Texts]: ...

    def scan(self, after: str, before: str, limit: int) -> Future[dict[str, str]]:
        """The first records between two names, in order."""

    def count(self, after: str, before: str) -> Future[int]: ...

    def commit(self, change: Change, progress: Progress | None = None) -> Future[list[str]]:
        """Gives some of the names that were not as expected, in which case nothing has changed."""

    def pause(self) -> Future[None]:
        """Answers once the page has had its turn."""


class LocalStorage(Protocol):
    """Small, and slow to reach the disk, but it answers at once, even as a tab closes."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> bool:
        """Tells whether there was room."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class File(Protocol):
    size: int

    def read(self, offset: int, length: int) -> Future[bytes]:
        """May fail with an OSError."""


class MemoryFile:
    def __init__(self, content: bytes) -> None:
        self.size = len(content)
        self._content = content

    def read(self, offset: int, length: int) -> Future[bytes]:
        future = Future[bytes]()
        future.resolve(self._content[offset : offset + length])
        return future
