"""Writes all that a player keeps as one file, a piece at a time."""

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.play.store import kinds
from game.play.store.backend import StorageError, Texts
from game.play.store.names import GAME, LEDGER, RECENT, SET_ASIDE, TABLES, set_aside_name
from game.play.store.schema import FORMAT_VERSION, DamagedError, NewerFormatError, dump
from game.play.store.store import Store
from game.play.store.tasks import Progress

FORMAT = "yukon-export"
_BATCH = 200


def seal(checksum: int) -> str:
    """The end of a file whose every earlier byte has this CRC-32."""
    return f'"checksum": "{checksum:08x}"}}\n'


class Exported(NamedTuple):
    games: int
    length: int


async def export(store: Store, write: Callable[[str], object], progress: Progress) -> Exported:
    """Give the file's text to ``write``. What could not be stored is in it too."""
    await store.refresh()
    await store.settled()
    file = _Export(store, write, progress)
    pending, total = store.pending(), 0
    with suppress(StorageError):
        total = await store.database.count("", LEDGER)
    after, done = "", 0
    while batch := await store.scan(after, LEDGER, _BATCH):
        await file.add({name: text for name, text in batch.items() if name not in pending})
        after, done = next(reversed(batch)), done + len(batch)
        progress.share = done / max(total, done)
    await file.add(pending)
    file.close()
    return Exported(file.games, file.length)


class _Export:
    def __init__(self, store: Store, write: Callable[[str], object], progress: Progress) -> None:
        self.games = self.length = 0
        self._write = write
        self._progress = progress
        self._on_tables = set((store.read(TABLES) or {"games": {}})["games"].values())
        self._recent = {name.removeprefix(RECENT): store.read(name) for name in store.names(RECENT)}
        self._set_aside: dict[str, str] = {}
        self._checksum = 0
        self._separator = "\n"
        self._put(f'{{"format": "{FORMAT}", "version": {FORMAT_VERSION}, "records": {{')

    async def add(self, texts: Texts) -> None:
        lines = []
        for name, text in texts.items():
            try:
                if text is not None and (record := self._record(name, text)):
                    lines.append(f"{self._separator}{dump(name)}: {record}")
                    self._separator = ",\n"
            except (DamagedError, NewerFormatError):
                self._set_aside[set_aside_name(name, text or "")] = text or ""
            await self._progress.pause_if_due()
        self._put("".join(lines))

    def _record(self, name: str, text: str) -> str | None:
        if name.startswith(SET_ASIDE):
            self._set_aside[name] = text
        if name.startswith((SET_ASIDE, RECENT)):
            return None
        if not name.startswith(GAME):
            return dump(kinds.parse(name, text))
        game = kinds.parse_game(name, text)
        if game.started is None and game.id not in self._on_tables:
            return None
        self.games += game.started is not None
        if game.id in self._recent or not (text.isascii() and text.endswith(f'"version":{FORMAT_VERSION}}}')):
            return dump(game.with_recent(self._recent.get(game.id)).to_json())
        return text

    def close(self) -> None:
        self._put(f'\n}}, "set_aside": {dump(self._set_aside)}, ')
        self._write(seal(self._checksum))

    def _put(self, text: str) -> None:
        self.length += len(text)
        self._checksum = crc32(text.encode(), self._checksum)
        self._write(text)
