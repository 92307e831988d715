"""The few records in use, held in memory and written behind.

Reading and writing them never waits. A write goes to localStorage at once, as a spare copy that outlives a
closed tab or a full database, and then into the database, provided that the record there is still the one
that it was made from. If it is not, the two merge. Whatever is found in localStorage, an earlier release's
too, merges in the same way, and leaves it only when the database has it.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise
from typing import TypeVar

from game.play.store import kinds
from game.play.store.backend import LAST, Change, Database, LocalStorage, StorageError, Texts
from game.play.store.migrations import news_in, upgraded
from game.play.store.names import (
    GAME,
    LEDGER,
    MET,
    PICTURE,
    RECENT,
    SET_ASIDE,
    SPARE,
    TABLES,
    keys_of,
    name_in,
    set_aside_name,
)
from game.play.store.schema import FORMAT_VERSION, DamagedError, Json, NewerFormatError, dump, load_object
from game.play.store.tasks import Future, spawn

T = TypeVar("T")

_BATCH = 50
_MOST_SMALL_RECORDS = 1000


class Trouble(Enum):
    DAMAGED = "damaged"
    NEWER = "newer"


class Unsaved(Enum):
    """What a closed tab might lose."""

    RESULTS = "results"
    EVERYTHING = "everything"


@dataclass
class _Cached:
    text: str | None = None
    stored: str | None = None
    """As the database last had it."""
    trouble: Trouble | None = None
    """What is wrong with that."""
    spares: dict[str, str] = field(default_factory=dict)
    """The keys and texts in localStorage that ``text`` has made redundant."""
    is_changed_elsewhere: bool = False
    is_wanted: bool = True

    @property
    def is_pending(self) -> bool:
        return self.trouble is not Trouble.NEWER and (self.text != self.stored or bool(self.spares))

    @property
    def lacks_spare(self) -> bool:
        return self.text not in (None, self.stored, *self.spares.values())


def _reraise(error: Exception) -> None:
    raise error


class Store:
    def __init__(self, database: Database, local: LocalStorage) -> None:
        self.database = database
        self.on_change: Callable[[], object] = tuple
        """Called when a record, ``troubles`` or ``unsaved`` has changed unasked. Never inside ``write``."""
        self.on_results: Callable[[], object] = tuple
        """Called when results have been stored for the ledger to enter."""
        self.on_error: Callable[[Exception], object] = _reraise
        """Told of a fault of our own in a save, once the save is set to be tried again."""
        self.in_play = ""
        """The id of the game that is saved first, and given up last."""
        self.troubles: list[Trouble] = []
        self.failure: Exception | None = None
        """Why the database lacks something."""
        self._local = local
        self._cache: dict[str, _Cached] = {}
        """The latest written last."""
        self._retries: dict[str, Callable[[], object]] = {}
        self._changes = 0
        self._has_answered = self._is_writing = False
        self._saving: Future[None] | None = None
        self._taking_up: Future[None] | None = None

    # In memory

    def has(self, name: str) -> bool:
        return name in self._cache and self._cache[name].text is not None

    def names(self, prefix: str) -> list[str]:
        return sorted(name for name in self._cache if name.startswith(prefix) and self.has(name))

    def read(self, name: str) -> Json | None:
        """A record that has been fetched or written."""
        text = self._cache[name].text if name in self._cache else None
        return None if text is None else upgraded(name, load_object(text))

    def is_changed_elsewhere(self, name: str, is_heeded: bool = False) -> bool:
        """Has anything but ``write`` changed the record, since that was last heeded?"""
        cached = self._cache.get(name)
        if cached is None or not cached.is_changed_elsewhere:
            return False
        cached.is_changed_elsewhere = not is_heeded
        return True

    def write(self, name: str, data: Json) -> None:
        self.attempt(name, lambda: self._write(name, dump({**data, "version": FORMAT_VERSION})))

    def _write(self, name: str, text: str) -> None:
        cached = self._cache[name] = self._cache.pop(name, _Cached())
        cached.is_wanted = True
        if text != cached.text:
            cached.text = text
            self._take_spares(name, [SPARE + name], text)  # It may be all that is left of another tab.
            self._keep_spare(name)

    def attempt(self, name: str, save: Callable[[], object]) -> None:
        """Run ``save``. If it raises it is tried again, until it or a later one of its name succeeds."""
        try:
            save()
            self._retries.pop(name, None)
        except Exception as error:
            self._retries[name] = save
            self.on_error(error)
        finally:
            self.save_soon()

    def remove(self, name: str) -> None:
        if cached := self._cache.get(name):
            cached.text = None
            self._remove_spares(cached, dict(cached.spares))
            self.save_soon()

    def set_aside(self, name: str) -> None:
        """Move a record that has turned out to be damaged to a name of its own."""
        if (text := self._cache[name].text if name in self._cache else None) is not None:
            self._write(set_aside_name(name, text), text)
            self._cache[name].trouble = self._note(Trouble.DAMAGED)
            self.remove(name)

    @property
    def unsaved(self) -> Unsaved | None:
        if self._retries or (self.failure and any(self._cache[name].lacks_spare for name in self._vital())):
            return Unsaved.EVERYTHING
        return Unsaved.RESULTS if self.failure else None

    def _vital(self) -> list[str]:
        return [name for name in (GAME + self.in_play, RECENT + self.in_play, TABLES) if name in self._cache]

    def _keep_spare(self, name: str) -> None:
        """With no database, the table's picture and then other games give way to the game in play."""
        cached, vital = self._cache[name], self._vital()
        others = (SPARE + other for other in self._cache if other.startswith(GAME) and other not in vital)
        giving_way = [PICTURE, *others] if self.failure and name in vital else []
        while not self._local.put(SPARE + name, cached.text or ""):
            if not giving_way:
                return
            self._local.remove(giving_way.pop(0))
        cached.spares[SPARE + name] = cached.text or ""

    def _remove_spares(self, cached: _Cached, spares: dict[str, str]) -> None:
        """One that has been written again meanwhile stays."""
        for key, text in spares.items():
            if self._local.get(key) == text:
                self._local.remove(key)
            if cached.spares.get(key) == text:
                del cached.spares[key]

    def _note(self, trouble: Trouble) -> Trouble:
        if trouble not in self.troubles:
            self.troubles.append(trouble)
        return trouble

    # Fetching

    async def start(self, first_read: Texts | None) -> None:
        """Fetch the small records, unless the page has read them while Python was loading."""
        if first_read is None:
            await self.fetch_between(MET, LEDGER, _MOST_SMALL_RECORDS)
        else:
            self._has_answered = True
            self._take_in(first_read)
            await self.fetch(name for name in self._names_of_spares() if name >= MET)

    async def fetch(self, names: Iterable[str]) -> None:
        """Bring records into memory, where they then stay."""
        names = list(names)
        await self._load([name for name in names if name not in self._cache])
        for name in names:
            self._cache.setdefault(name, _Cached()).is_wanted = True

    async def fetch_between(self, after: str, before: str, limit: int) -> None:
        with suppress(StorageError):
            self._take_in(dict(await self.scan(after, before, limit)))
        await self.fetch([name for name in self._names_of_spares() if after < name < before][:limit])

    async def refresh(self, names: Iterable[str] | None = None) -> None:
        """Read again what may have been written elsewhere: those of ``names`` that matter, or else all."""
        if names is None:
            await self._load(list(self._cache))
            await self.start(None)
        else:
            await self._load([name for name in names if name in self._cache or MET < name < LEDGER])

    def _names_of_spares(self) -> list[str]:
        keys = self._local.keys()
        return sorted({name for key in keys if (name := name_in(key))})

    async def _load(self, names: list[str], is_wanted: bool = True) -> None:
        try:
            texts = await self._ask(self.database.get(names), {}) if names else {}
        except StorageError:
            texts = {}
        for name in names:
            texts.setdefault(name, self._cache.setdefault(name, _Cached(is_wanted=is_wanted)).stored)
        self._take_in(texts)

    def _take_in(self, texts: Texts) -> None:
        for name, text in texts.items():
            cached = self._cache.setdefault(name, _Cached())
            before = cached.text
            if text != cached.stored:
                self._take_from_database(name, cached, text)
            self._take_spares(name, keys_of(name), before)
        self.save_soon()

    def _take_spares(self, name: str, keys: Iterable[str], before: str | None) -> None:
        cached = self._cache[name]
        for key in keys:
            if (spare := self._local.get(key)) not in (None, cached.spares.get(key)):
                self._take_spare(name, key, spare or "")
        if cached.text != before:
            cached.is_changed_elsewhere = True
            self._changes += 1

    def _take_from_database(self, name: str, cached: _Cached, text: str | None) -> None:
        mine = cached.text if cached.text != cached.stored else None
        cached.stored, cached.trouble, cached.text = text, None, mine or text
        try:
            if text is not None and not name.startswith(SET_ASIDE):
                theirs = kinds.parse(name, text)
                cached.text = dump(kinds.merged(name, load_object(mine), theirs)) if mine else text
        except (NewerFormatError, DamagedError) as error:
            cached.text, cached.trouble = mine, self._note(_trouble_in(error))

    def _take_spare(self, name: str, key: str, text: str) -> None:
        both = text
        try:
            if not name.startswith(SET_ASIDE):
                theirs, mine = kinds.parse(name, text), self.read(name)
                if mine and not key.startswith(SPARE):
                    theirs = news_in(name, theirs, mine)
                both = dump(kinds.merged(name, mine, theirs) if mine else theirs)
        except (NewerFormatError, DamagedError) as error:
            if self._note(_trouble_in(error)) is Trouble.NEWER:
                return
            name = set_aside_name(name, text)
        cached = self._cache.setdefault(name, _Cached())
        cached.text, cached.spares[key] = both, text

    async def take_up(self) -> None:
        """Move all that is in localStorage into the database, a little at a time."""
        while self._taking_up:
            await self._taking_up
        self._taking_up = done = Future[None]()
        try:
            names = self._names_of_spares()
            for first in range(0, len(names), _BATCH):
                await self.database.pause()
                await self._load(batch := names[first : first + _BATCH], is_wanted=False)
                await self._saved()
                for name in batch:
                    if name < MET and not (self._cache[name].is_wanted or self._cache[name].is_pending):
                        del self._cache[name]
        finally:
            self._taking_up = None
            done.resolve()
        if names:
            self.on_change()
            self.on_results()

    # Past what is in memory

    async def settled(self) -> None:
        """Wait until all is in the database that it will take."""
        while self._taking_up:
            await self._taking_up
        self.save_soon()
        await self._saved()

    async def _saved(self) -> None:
        while self._saving:
            await self._saving

    def pending(self) -> Texts:
        """What the database has not taken."""
        return {
            name: cached.text
            for name, cached in self._cache.items()
            if cached.text != cached.stored and (cached.text or not cached.trouble)
        }

    def ledger_entries(self, texts: Texts) -> Texts:
        entries: Texts = {}
        for name, text in texts.items():
            entries |= kinds.ledger_entries(name, self._cache[name].stored, text)
        return entries

    async def get(self, names: list[str]) -> Texts:
        """Stored texts, which are not kept in memory."""
        return await self._ask(self.database.get(names), dict.fromkeys(names))

    async def scan(self, after: str, before: str, limit: int) -> dict[str, str]:
        return await self._ask(self.database.scan(after, before, limit), {})

    async def _ask(self, request: Future[T], if_empty: T) -> T:
        """A database that has never answered holds nothing."""
        try:
            answer = await request
        except StorageError:
            if self._has_answered:
                raise
            return if_empty
        self._has_answered = True
        return answer

    async def delete_game(self, game_id: str) -> None:
        """Remove a game and every copy of it, or raise StorageError and keep them."""
        names = [GAME + game_id, RECENT + game_id]
        while True:
            await self._load(names)
            await self.settled()
            writes: Texts = dict.fromkeys(names)
            change = Change(writes | self.ledger_entries(writes), {names[0]: self._cache[names[0]].stored})
            if change.expected[names[0]] is None or not await self.database.commit(change):
                return self._forget(names)

    async def delete_games_but(self, kept_ids: Iterable[str]) -> None:
        """May raise StorageError. A full database takes this, as it only removes."""
        kept = {prefix + game_id for game_id in kept_ids for prefix in (GAME, RECENT)}
        cleared = [(LEDGER, LEDGER + LAST)]
        for prefix in (GAME, RECENT):
            cleared += pairwise(
                [prefix, *sorted(name for name in kept if name.startswith(prefix)), prefix + LAST]
            )
        await self._ask(self.database.commit(Change({}, {}, tuple(cleared))), [])
        known = {*self._cache, *self._names_of_spares()}
        self._forget(name for name in known - kept if name.startswith((GAME, RECENT)))
        await self.settled()

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            self._cache[name] = _Cached()
            for key in keys_of(name):
                self._local.remove(key)

    # Saving

    def save_soon(self) -> None:
        if not self._saving and (self._retries or self.failure or self._next_batch(1)):
            self._saving, self._is_writing = Future[None](), True
            try:
                spawn(self._save(self._saving))
            finally:
                self._is_writing = False

    async def _save(self, done: Future[None]) -> None:
        news, failure, has_results = (self._changes, self.unsaved), None, False
        try:
            await self.database.pause()  # The frame that shows a move goes first: its spare copy is made.
            for name, save in list(self._retries.items()):
                save()
                self._retries.pop(name, None)
            size = 1 if self.failure else _BATCH
            while batch := self._next_batch(size):
                try:
                    has_results |= await self._commit(batch)
                    size = _BATCH
                except Exception:
                    if size == 1:
                        raise
                    size = 1  # There may still be room for what matters most.
        except Exception as error:
            failure = error
        self.failure, self._saving = failure, None
        try:
            for name in self._vital() if failure else ():
                if self._cache[name].lacks_spare:
                    self._keep_spare(name)
            if news != (self._changes, self.unsaved) and not self._is_writing:
                self.on_change()
            if has_results and not self._taking_up:
                self.on_results()
        finally:
            done.resolve()
        if failure and not isinstance(failure, StorageError):
            self.on_error(failure)

    def _next_batch(self, size: int) -> Texts:
        names = [name for name in (*self._vital(), *reversed(self._cache)) if self._cache[name].is_pending]
        return {name: self._cache[name].text for name in names[:size]}

    async def _commit(self, batch: Texts) -> bool:
        """Tells whether it has left results for the ledger."""
        records = {name: self._cache[name] for name in batch}
        spares = {name: dict(cached.spares) for name, cached in records.items()}
        entries = self.ledger_entries(batch)
        writes = batch | entries
        for name, cached in records.items():
            # A damaged text is overwritten only by the transaction that keeps it elsewhere.
            if cached.trouble and cached.stored is not None:
                writes[set_aside_name(name, cached.stored)] = cached.stored
        is_migrating = any(not key.startswith(SPARE) for keys in spares.values() for key in keys)
        expected = {name: cached.stored for name, cached in records.items()}
        if conflicts := await self.database.commit(Change(writes, expected, is_durable=is_migrating)):
            self._take_in(await self.database.get(conflicts))
            return False
        self._has_answered = True
        for name, cached in records.items():
            cached.stored, cached.trouble = batch[name], None
            self._remove_spares(cached, spares[name])
        return bool(entries)


def _trouble_in(error: Exception) -> Trouble:
    return Trouble.NEWER if isinstance(error, NewerFormatError) else Trouble.DAMAGED
