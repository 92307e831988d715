"""Writes all that a player keeps as one file, a piece at a time."""

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.play.store import kinds
from game.play.store.backend import StorageError, Texts
from game.play.store.names import GAME, LEDGER, SET_ASIDE, TABLES, set_aside_name
from game.play.store.schema import FORMAT_VERSION, DamagedError, NewerFormatError, dump
from game.play.store.tasks import Chore
from game.play.store.vault import Vault

FORMAT = "yukon-export"
_BATCH = 200


def seal(checksum: int) -> str:
    """The end of a file whose every earlier byte has this CRC-32."""
    return f'"checksum": "{checksum:08x}"}}\n'


class Exported(NamedTuple):
    games: int
    length: int


async def export(vault: Vault, write: Callable[[str], object], chore: Chore) -> Exported:
    """Give the file's text to ``write``. What could not be stored is in it too."""
    await vault.settled()
    file = _Export(vault, write, chore)
    waiting, total = vault.waiting(), 0
    with suppress(StorageError):
        total = await vault.database.count("", LEDGER)
    chore.begin_stage(1)
    after, done = "", 0
    while batch := await vault.scan(after, LEDGER, _BATCH):
        await file.add({name: text for name, text in batch.items() if name not in waiting})
        after, done = next(reversed(batch)), done + len(batch)
        chore.report(done / max(total, 1))
    await file.add(waiting)
    file.close()
    return Exported(file.games, file.length)


class _Export:
    def __init__(self, vault: Vault, write: Callable[[str], object], chore: Chore) -> None:
        self.games = self.length = 0
        self._write = write
        self._chore = chore
        self._on_tables = set((vault.read(TABLES) or {"games": {}})["games"].values())
        self._set_aside: dict[str, str] = {}
        self._checksum = 0
        self._separator = "\n"
        self._put(f'{{"format": "{FORMAT}", "version": {FORMAT_VERSION}, "records": {{')

    async def add(self, texts: Texts) -> None:
        lines = []
        for name, text in texts.items():
            if text is not None and (line := self._line(name, text)):
                lines.append(self._separator + line)
                self._separator = ",\n"
            await self._chore.breathe()
        self._put("".join(lines))

    def _line(self, name: str, text: str) -> str | None:
        if name.startswith(SET_ASIDE):
            self._set_aside[name] = text
            return None
        try:
            data = kinds.parse(name, text)
        except (DamagedError, NewerFormatError):
            self._set_aside[set_aside_name(name, text)] = text
            return None
        if name.startswith(GAME):
            if data.get("started") is not None:
                self.games += 1
            elif data["id"] not in self._on_tables:
                return None
        return f"{dump(name)}: {dump(data)}"

    def close(self) -> None:
        self._put(f'\n}}, "set_aside": {dump(self._set_aside)}, ')
        self._write(seal(self._checksum))

    def _put(self, text: str) -> None:
        self.length += len(text)
        self._checksum = crc32(text.encode(), self._checksum)
        self._write(text)
