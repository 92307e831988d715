"""Merges an exported file into the store: all of it in one transaction, or nothing."""

from dataclasses import replace
from typing import NamedTuple

from game.play.store import kinds, ledger
from game.play.store.backend import Change, File, Texts
from game.play.store.import_file import Record, read_file
from game.play.store.merging import merged_game
from game.play.store.names import GAME, LEDGER, SET_ASIDE, TABLES, set_aside_name
from game.play.store.record import GameRecord
from game.play.store.results import Result, entries_between, game_in
from game.play.store.schema import FORMAT_VERSION, DamagedError, Json, NewerFormatError, dump
from game.play.store.tasks import Chore
from game.play.store.vault import Vault
from game.rules.errors import InputError, quote

_BATCH = 200


class Imported(NamedTuple):
    games: int
    """Added or changed."""
    forked: int
    """Those of them that were played differently on the two sides, and now have a branch more."""
    has_laid_tables: bool


async def import_file(vault: Vault, file: File, chore: Chore) -> Imported:
    """Raises InputError, StorageError, OSError or CancelledError, and then nothing has changed."""
    await vault.settled()
    plan = _Plan(vault, chore)
    chore.begin_stage(0.7)
    await read_file(file, plan.take, chore)
    await plan.merge_batch()
    chore.begin_stage(1)
    await plan.commit()
    await vault.refresh()
    return Imported(len(plan.changed), len(plan.forked), plan.has_laid_tables)


class _Plan:
    def __init__(self, vault: Vault, chore: Chore) -> None:
        self.changed: set[str] = set()
        self.forked: set[str] = set()
        self._vault = vault
        self._chore = chore
        self._batch: dict[str, Record] = {}
        self._tables: Json | None = None
        self._untouched: dict[str, GameRecord] = {}
        self._added: Texts = {}
        self._replaced: Texts = {}
        self._expected: Texts = {}
        self._entries: dict[str, Result | None] = {}

    @property
    def has_laid_tables(self) -> bool:
        return TABLES in self._expected

    async def take(self, name: str, record: Record) -> None:
        if name == TABLES and isinstance(record, dict):
            self._tables = record
        elif isinstance(record, GameRecord) and record.started is None:
            self._untouched[record.id] = record
        else:
            self._batch[name] = record
            if len(self._batch) == _BATCH:
                await self.merge_batch()

    async def merge_batch(self) -> dict[str, Result | None]:
        """Gives what the batch changes in the ledger."""
        batch, self._batch = self._batch, {}
        entries: dict[str, Result | None] = {}
        for name, stored in (await self._vault.database.get(list(batch))).items():
            try:
                entries |= self._merge(name, batch[name], stored)
            except DamagedError as error:
                raise InputError("file_damaged", name=quote(name), field=quote(str(error))) from error
            await self._chore.breathe()
        self._entries |= entries
        return entries

    def _merge(self, name: str, theirs: Record, stored: str | None) -> dict[str, Result | None]:
        if isinstance(theirs, str):
            if stored is None:
                self._write(name, theirs, stored)
            return {}
        try:
            mine = None if stored is None else kinds.parse(name, stored)
        except NewerFormatError:
            raise InputError("file_store_newer") from None
        except DamagedError:
            mine, self._added[set_aside_name(name, stored or "")] = None, stored
        if isinstance(theirs, GameRecord):
            return self._merge_game(
                name, None if mine is None else GameRecord.from_json(mine), theirs, stored
            )
        both = theirs if mine is None else kinds.merged(name, mine, theirs)
        if both != mine:
            self._write(name, dump(both), stored)
        return {}

    def _merge_game(
        self, name: str, mine: GameRecord | None, theirs: GameRecord, stored: str | None
    ) -> dict[str, Result | None]:
        both = theirs if mine is None else merged_game(mine, theirs)
        if both == mine:
            return {}
        self._write(name, dump(both.to_json()), stored)
        if both.started is not None and (
            not mine or replace(both, edits=mine.edits, updated=mine.updated) != mine
        ):
            self.changed.add(both.id)
        if mine and len(both.branches) > len(mine.branches):
            self.forked.add(both.id)
        return entries_between(mine, both)

    def _write(self, name: str, text: str, stored: str | None) -> None:
        (self._added if stored is None else self._replaced)[name] = text
        self._expected[name] = stored

    async def _lay_tables(self) -> None:
        """A game that the file brings takes a table only from a deal that nobody has touched."""
        vault, theirs = self._vault, self._tables
        if theirs is None:
            return
        await vault.refresh([TABLES])
        await vault.settled()
        stored = (await vault.database.get([TABLES]))[TABLES]
        mine = vault.read(TABLES) or {"variant": theirs["variant"], "games": {}, "updated": 0}
        await vault.fetch(GAME + game_id for game_id in mine["games"].values())
        own = {variant: vault.read(GAME + game_id) for variant, game_id in mine["games"].items()}
        in_use = {variant for variant, game in own.items() if game and game.get("started") is not None}
        taken = {}
        for variant, game_id in theirs["games"].items():
            if game_id in self.changed and variant not in in_use:
                taken[variant] = game_id
            elif game_id in self._untouched and not own.get(variant):
                taken[variant], self._batch[GAME + game_id] = game_id, self._untouched[game_id]
        await self.merge_batch()
        if taken:
            follows = mine["variant"] not in in_use and taken.get(theirs["variant"]) in self.changed
            tables = {"variant": (theirs if follows else mine)["variant"], "games": mine["games"] | taken}
            stamp = {"updated": mine["updated"] + 1, "version": FORMAT_VERSION}
            self._write(TABLES, dump(mine | tables | stamp), stored)

    async def commit(self) -> None:
        await self._lay_tables()
        books, late = await self._enter_results(), dict[str, str | None]()
        while True:
            # What another tab may have changed goes first, so that a clash is found early.
            writes = self._replaced | books.writes | late | self._added
            expected = self._expected | {
                name: text for name, text in books.expected.items() if name not in late
            }
            conflicts = await self._vault.database.commit(
                Change(writes, expected, is_durable=True), self._chore
            )
            if not conflicts:
                return
            entries = await self._merge_again([name for name in conflicts if not name.startswith(LEDGER)])
            late |= {name: dump(result) for name, result in entries.items()}
            if any(name.startswith(LEDGER) for name in conflicts):
                books, late = await self._enter_results(), {}

    async def _merge_again(self, names: list[str]) -> dict[str, Result | None]:
        """For records that were written meanwhile, as a game's is by its clock."""
        for name in names:
            text = self._added.pop(name, None) or self._replaced.pop(name, None) or ""
            del self._expected[name]
            if name.startswith(GAME) and (game := game_in(name, text)):
                self._batch[name] = game
                self.changed.discard(game.id)
            elif name != TABLES and not name.startswith(SET_ASIDE):
                self._batch[name] = kinds.parse(name, text)
        entries = await self.merge_batch()
        # The ledger may have been told of a state that the merge has now left behind.
        for name, stored in (await self._vault.database.get(names)).items():
            if name.startswith(GAME):
                entries |= entries_between(None, game_in(name, self._replaced.get(name) or stored))
        self._entries |= entries
        if TABLES in names:
            await self._lay_tables()
        return entries

    async def _enter_results(self) -> Change:
        while True:
            await ledger.catch_up(self._vault)
            books = ledger.Ledger(self._vault, self._chore)
            try:
                await books.open()
                await books.enter(self._entries)
            except ledger.StaleError:
                continue
            except DamagedError:
                return Change({name: dump(result) for name, result in self._entries.items()}, {})
            return books.change() or Change({}, {})
