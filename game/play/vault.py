"""Versioned records in a key-value store that may be full, blocked, damaged or shared with other tabs."""

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol, TypeAlias

from game.play.schema import (
    FORMAT_VERSION,
    DamagedError,
    Json,
    NewerFormatError,
    check_version,
    dump_object,
    load_object,
)

PREFIX = "yukon:"
SET_ASIDE = "damaged:"

Trouble: TypeAlias = Literal["unsaved", "damaged", "newer"]


class StorageError(Exception):
    """The store is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class MemoryStorage:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, text: str) -> None:
        self.items[key] = text

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)


class Vault:
    """What cannot be stored stays in memory, so that play always goes on.

    ``validate`` raises DamagedError for a bad record. Each kind of trouble is reported once.
    """

    def __init__(
        self, storage: Storage, validate: Callable[[str, Json], None], report: Callable[[Trouble], None]
    ) -> None:
        self._storage = storage
        self._validate = validate
        self._report = report
        self._reported: set[Trouble] = set()
        self._unsaved: dict[str, str] = {}
        self._seen: dict[str, int] = {}
        """A hash of each stored text as last read or written, which shows another tab's writes."""
        self._untouchable: set[str] = set()

    def read(self, name: str) -> Json | None:
        text = self._stored(name)
        if name in self._unsaved and (name in self._untouchable or hash(text) == self._seen.get(name)):
            return load_object(self._unsaved[name])
        self._seen[name] = hash(text)
        if text is None:
            return None
        try:
            data = load_object(text)
            check_version(data)
            self._validate(name, data)
        except NewerFormatError:
            self._untouchable.add(name)
            self._trouble("newer")
        except DamagedError:
            self.set_aside(name)
        else:
            self._unsaved.pop(name, None)
            return data
        return None

    def has_changed(self, name: str) -> bool:
        """Has something else written ``name`` since we last read or wrote it?"""
        return name not in self._untouchable and hash(self._stored(name)) != self._seen.get(name)

    def write(self, name: str, data: Json) -> None:
        if self.has_changed(name):
            self.read(name)  # Sets damaged data aside, and notices newer data.
        self._unsaved[name] = dump_object({**data, "version": FORMAT_VERSION})
        # Earlier failures are tried again, in case there is room now.
        for waiting, text in reversed(list(self._unsaved.items())):
            if waiting in self._untouchable or (waiting != name and self.has_changed(waiting)):
                continue
            if not self.store_raw(waiting, text):
                break
            self._seen[waiting] = hash(text)
            del self._unsaved[waiting]

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._seen.pop(name, None)
        with suppress(StorageError):
            self._storage.remove(PREFIX + name)

    def names(self, prefix: str = "") -> list[str]:
        names = {name for name in self._unsaved if name.startswith(prefix)}
        with suppress(StorageError):
            keys = self._storage.keys()
            names.update(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix))
        return sorted(names)

    def set_aside(self, name: str) -> None:
        """Move a damaged record to a key of its own, or leave it be if there is no room."""
        text = self._stored(name) or ""
        mark = crc32(text.encode(errors="surrogatepass"))
        self._trouble("damaged")
        if self.store_raw(f"{SET_ASIDE}{name}:{mark:08x}", text):
            self.remove(name)
        else:
            self._untouchable.add(name)

    def damaged_texts(self) -> dict[str, str]:
        return {name: self._stored(name) or "" for name in self.names(SET_ASIDE)}

    def store_raw(self, name: str, text: str) -> bool:
        try:
            self._storage.set(PREFIX + name, text)
        except StorageError:
            self._trouble("unsaved")
            return False
        return True

    def _stored(self, name: str) -> str | None:
        try:
            return self._storage.get(PREFIX + name)
        except StorageError:
            self._trouble("unsaved")
            return None

    def _trouble(self, kind: Trouble) -> None:
        if kind not in self._reported:
            self._reported.add(kind)
            self._report(kind)
