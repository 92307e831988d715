"""Merges an exported file into the store: all of it in one transaction, or nothing."""

from dataclasses import replace
from typing import NamedTuple

from game.play.counting import Result
from game.play.store import kinds, ledger
from game.play.store.backend import Change, File, Texts
from game.play.store.import_file import read_file
from game.play.store.names import GAME, RECENT, SET_ASIDE, SETTINGS, TABLES, set_aside_name
from game.play.store.record import GameRecord
from game.play.store.schema import FORMAT_VERSION, DamagedError, Json, NewerFormatError, dump, load_object
from game.play.store.store import Store
from game.play.store.tasks import Progress
from game.play.store.tree_text import read_nodes, way_to
from game.rules.errors import InputError, quote

_BATCH = 200
_OF_THE_DEVICE = ("language", "earlier")
"""Settings that an import leaves alone."""


class Imported(NamedTuple):
    games: int
    """Added or changed."""
    forked: int
    """Those of them that were played differently on the two sides."""
    waiting: int
    """Those that were on a table there, and found theirs taken here."""
    trimmed: int
    """Those that outgrew the limit of a tree, and lost their oldest attempts."""


async def import_file(store: Store, file: File, progress: Progress) -> Imported:
    """Raises InputError, StorageError, OSError or CancelledError, and then nothing has changed."""
    await store.refresh()
    await store.settled()
    plan = _ImportPlan(store, progress)
    await read_file(file, plan.take, progress)
    await plan.commit()
    await store.refresh()
    return Imported(len(plan.changed), len(plan.forked), len(plan.waiting), len(plan.trimmed))


class _ImportPlan:
    def __init__(self, store: Store, progress: Progress) -> None:
        self.changed, self.forked, self.waiting, self.trimmed = (set[str]() for _ in range(4))
        self._store = store
        self._progress = progress
        self._batch: dict[str, GameRecord | None] = {}
        self._incoming: dict[str, str] = {}
        self._unfinished: set[str] = set()
        self._untouched: set[str] = set()
        self._plans: dict[str, tuple[str | None, Texts]] = {}
        """For each stored record that changes: its text now, and all that is written for it."""
        self._added: dict[str, tuple[str, Result] | None] = {}
        """The records that are new here. Their results go straight into the ledger's books."""

    async def take(self, name: str, text: str, game: GameRecord | None) -> None:
        self._incoming[name] = text
        if game and game.is_in_progress:
            self._unfinished.add(game.id)
        if game and game.started is None:
            self._untouched.add(game.id)
        elif name != TABLES:
            self._batch[name] = game
        if len(self._batch) == _BATCH:
            await self._merge_batch()

    async def _merge_batch(self) -> None:
        batch, self._batch = self._batch, {}
        for name, stored in (await self._store.database.get(list(batch))).items():
            self._plans.pop(name, None)
            self._added.pop(name, None)
            self.changed.discard(name.removeprefix(GAME))
            try:
                self._merge(name, batch[name], stored)
            except DamagedError as error:
                raise InputError("file_damaged", name=quote(name), field=quote(str(error))) from error
            await self._progress.pause_if_due()

    def _merge(self, name: str, game: GameRecord | None, stored: str | None) -> None:
        text = self._incoming[name]
        if name == SETTINGS:
            theirs = {key: value for key, value in load_object(text).items() if key not in _OF_THE_DEVICE}
            text = self._incoming[name] = dump(theirs)
        if stored is None:
            self._added[name] = None
            if game and game.started is not None:
                self._added[name] = kinds.entry_name(game), game.result()
                self.changed.add(game.id)
            return
        if name.startswith(SET_ASIDE):
            return
        try:
            mine = kinds.parse(name, stored)
        except NewerFormatError:
            raise InputError("file_store_newer") from None
        except DamagedError:
            writes: Texts = {name: text, set_aside_name(name, stored): stored}
            self.changed |= {game.id} if game else set()
        else:
            both = self._merged_game(mine, game) if game else kinds.merged(name, mine, load_object(text))
            if both == mine:
                return
            writes = {name: dump(both)}
        self._plans[name] = stored, writes | kinds.ledger_entries(name, stored, writes[name])

    def _merged_game(self, stored: Json, theirs: GameRecord) -> Json:
        """Two devices' clocks may differ, so the moves decide whose bookmark stands, where they can."""
        mine = GameRecord.from_json(stored).with_recent(self._store.read(RECENT + theirs.id))
        if theirs == mine:
            return stored
        here, there, mark = read_nodes(mine.tree), read_nodes(theirs.tree), theirs.bookmark
        has_all_mine = here.keys() <= there.keys()
        goes_on = mark.cursor not in here and mine.bookmark.cursor in way_to(there, mark.cursor)
        if goes_on or (has_all_mine and mark.updated > mine.bookmark.updated):
            mark = mark._replace(updated=max(mark.updated, mine.bookmark.updated + 1))
        else:
            mark = mine.bookmark
        tree = mine.tree if there.items() <= here.items() else theirs.tree
        both = mine.merged(replace(theirs, tree=tree, bookmark=mark))
        if both == mine:
            return stored
        self.changed.add(both.id)
        if not (has_all_mine or there.keys() <= here.keys()):
            self.forked.add(both.id)
        if both.dropped > max(mine.dropped, theirs.dropped):
            self.trimmed.add(both.id)
        return both.to_json()

    async def _lay_tables(self) -> None:
        """A game from the file takes a table only from a deal that nobody has touched. Else it waits."""
        if TABLES not in self._incoming:
            return
        store, theirs = self._store, load_object(self._incoming[TABLES])
        await store.refresh([TABLES])
        await store.settled()
        stored = (await store.database.get([TABLES]))[TABLES]
        mine = store.read(TABLES) or {"variant": theirs["variant"], "games": {}, "updated": 0}
        await store.fetch(GAME + game_id for game_id in mine["games"].values())
        own = {variant: store.read(GAME + game_id) for variant, game_id in mine["games"].items()}
        in_use = {variant for variant, game in own.items() if game and game.get("started") is not None}
        games = dict(mine["games"])
        for variant, game_id in theirs["games"].items():
            if game_id in self.changed and variant not in in_use:
                games[variant] = game_id
            elif game_id in self._untouched and not own.get(variant):
                games[variant] = game_id
                self._batch[GAME + game_id] = kinds.game_in(GAME + game_id, self._incoming[GAME + game_id])
        await self._merge_batch()
        open_there = {*theirs["games"].values(), *(theirs.get("waiting") or ())} & self._unfinished
        self.waiting = open_there & self.changed - {*games.values()}
        waited = set(mine.get("waiting") or ())
        waiting = waited - (self.changed - open_there) | self.waiting
        self._plans.pop(TABLES, None)
        if (games, waiting) != (mine["games"], waited):
            follows = mine["variant"] not in in_use and games.get(theirs["variant"]) in self.changed
            tables = {"variant": (theirs if follows else mine)["variant"], "games": games}
            tables |= {"waiting": sorted(waiting), "updated": mine["updated"] + 1, "version": FORMAT_VERSION}
            self._plans[TABLES] = stored, {TABLES: dump(mine | tables)}

    async def _enter_results(self, books: ledger.Ledger) -> Change:
        await books.enter(dict(entry for entry in self._added.values() if entry))
        return books.change()

    async def commit(self) -> None:
        books = None
        while True:
            await self._merge_batch()
            await self._lay_tables()
            if books is None:
                await ledger.catch_up(self._store)
                books = await ledger.consult(self._store, self._enter_results, self._progress)
            # What another tab may have changed goes first, so that a clash is found early.
            planned = {name: text for _, writes in self._plans.values() for name, text in writes.items()}
            writes = planned | books.writes | planned | {name: self._incoming[name] for name in self._added}
            expected = {name: stored for name, (stored, _) in self._plans.items()}
            expected |= books.expected | dict.fromkeys(self._added)
            change = Change(writes, expected, books.cleared, is_durable=True)
            conflicts = await self._store.database.commit(change, self._progress)
            if not conflicts:
                return
            await self._store.refresh()
            for name in conflicts:
                if name not in self._plans:
                    books = None  # The books, or the results that were to go into them, have changed.
                if name in self._incoming and name != TABLES:
                    self._batch[name] = kinds.game_in(name, self._incoming[name])
