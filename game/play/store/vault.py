"""The few records in use, held in memory and written behind.

Reading and writing them never waits. A write goes to the shelf at once, as a spare copy that
outlives a closed tab or a full database, and then into the database, provided that the record
there is still the one that it was made from. If it is not, the two merge. Whatever is found on the
shelf, format 1 included, merges in the same way, and leaves it only when the database has it.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from itertools import islice

from game.play.store import kinds, shelf
from game.play.store.backend import LAST, Change, Database, Shelf, StorageError, Texts
from game.play.store.migrations import upgraded
from game.play.store.names import GAME, LEDGER, MET, NOTES, SET_ASIDE, SETTINGS, TABLES, set_aside_name
from game.play.store.results import entries_for
from game.play.store.schema import FORMAT_VERSION, DamagedError, Json, NewerFormatError, dump, load_object
from game.play.store.tasks import Answer, spawn

_BATCH = 50
_SMALL = (MET, NOTES, SETTINGS, TABLES)
"""The kinds that are always in memory. They sort between the games and the ledger."""
_MOST_SMALL_RECORDS = 1000


class Trouble(Enum):
    DAMAGED = "damaged"
    NEWER = "newer"


class Unsaved(Enum):
    """What a closed tab might lose, while the database is full or blocked."""

    RESULTS = "results"
    EVERYTHING = "everything"


class Vault:
    def __init__(self, database: Database, spares: Shelf) -> None:
        self.database = database
        self.on_change: Callable[[], object] = tuple
        """Called when a record, ``troubles`` or ``unsaved`` has changed unasked. Never inside ``write``."""
        self.on_results: Callable[[], object] = tuple
        """Called when results have been stored for the ledger to enter."""
        self.in_play = ""
        """The record that is saved first, and given up last."""
        self.troubles: list[Trouble] = []
        self.unsaved: Unsaved | None = None
        self._shelf = spares
        self._stored: Texts = {}
        """Each record in memory, as the database last had it."""
        self._waiting: Texts = {}
        """Each record that differs from that, the latest written last."""
        self._shelved: dict[str, dict[str, str]] = {}
        """For each waiting record, the keys and texts on the shelf that it has made redundant."""
        self._spareless: set[str] = set()
        """Those for whose spare copy there was no room."""
        self._wanted: set[str] = set()
        self._changed: set[str] = set()
        self._changes = 0
        self._damaged: set[str] = set()
        self._newer: set[str] = set()
        self._has_answered = False
        self._is_writing = self._is_take_up_due = False
        self._saving: Answer[None] | None = None
        self._taking_up: Answer[None] | None = None

    # In memory

    def has(self, name: str) -> bool:
        return self._text(name) is not None

    def names(self, prefix: str) -> list[str]:
        return sorted(name for name in self._stored if name.startswith(prefix) and self.has(name))

    def read(self, name: str) -> Json | None:
        """A record that has been fetched or written."""
        text = self._text(name)
        return None if text is None else upgraded(name, load_object(text))

    def _text(self, name: str) -> str | None:
        if name in self._waiting:
            return self._waiting[name]
        return None if name in self._newer else self._stored.get(name)

    def take_change(self, name: str) -> bool:
        """Has anything but ``write`` changed the record since this was last asked?"""
        has_changed = name in self._changed
        self._changed.discard(name)
        return has_changed

    def write(self, name: str, data: Json) -> None:
        data = {**data, "version": FORMAT_VERSION}
        theirs = self.read(name) if name in self._changed and name.startswith(GAME) else None
        self._wanted.add(name)
        self._put(name, dump(data) if theirs is None else _merged(name, data, theirs))
        if name in self._waiting and name not in self._newer:
            self._keep_spare(name)
        self._save_quietly()

    def remove(self, name: str) -> None:
        self._put(name, None)
        self._shelf.remove(shelf.SPARE + name)
        self._save_quietly()

    def set_aside(self, name: str) -> None:
        """Move a record that has turned out to be damaged to a name of its own."""
        if (text := self._text(name)) is not None:
            self._note(Trouble.DAMAGED)
            self._put(set_aside_name(name, text), text)
            self._damaged.add(name)
            self.remove(name)

    def _put(self, name: str, text: str | None) -> None:
        # While a commit is under way, what the database holds is about to change.
        if self._stored.setdefault(name, None) != text or name in self._waiting:
            self._waiting.pop(name, None)
            self._waiting[name] = text

    def _keep_spare(self, name: str) -> None:
        key, text = shelf.SPARE + name, self._waiting[name] or ""
        is_kept = self._shelf.put(key, text)
        if not is_kept and self.unsaved and name in (self.in_play, TABLES):
            games = [other for other in self._waiting if other.startswith(GAME) and other != self.in_play]
            is_kept = shelf.make_room_for(self._shelf, name, text, games)
        self._spareless.add(name)
        if is_kept:
            self._spareless.remove(name)
            self._shelved.setdefault(name, {})[key] = text

    def _note(self, trouble: Trouble) -> None:
        if trouble not in self.troubles:
            self.troubles.append(trouble)

    # Fetching

    def receive(self, texts: Texts) -> None:
        """Take in records that have just been read, with any copies of them on the shelf."""
        self._wanted.update(texts)
        self._take_in(texts)

    async def fetch(self, names: Iterable[str]) -> None:
        """Bring records into memory, where they then stay."""
        names = list(names)
        self._wanted.update(names)
        if missing := [name for name in names if name not in self._stored]:
            await self._load(missing)

    async def fetch_some(self, prefix: str, limit: int) -> None:
        with suppress(StorageError):
            self.receive(dict(await self.scan(prefix, prefix + LAST, limit)))
        await self.fetch([name for name in self.names_on_shelf() if name.startswith(prefix)][:limit])

    async def refresh(self, names: Iterable[str] | None = None) -> None:
        """Read again what may have been written elsewhere: those of ``names`` that matter, or else all."""
        if names is None:
            await self._load(list(self._stored))
            await self.fetch_small_records()
        elif used := [name for name in names if name in self._stored or name.startswith(_SMALL)]:
            await self._load(used)

    async def fetch_small_records(self) -> None:
        with suppress(StorageError):
            self.receive(dict(await self.scan(MET, LEDGER, _MOST_SMALL_RECORDS)))

    async def start(self, first_read: Texts | None) -> None:
        """Fetch the small records, unless the page has read them while Python was loading."""
        if first_read is None:
            await self.fetch_small_records()
        else:
            self._has_answered = True
            self.receive(first_read)
        await self.fetch(
            [SETTINGS, TABLES, *(name for name in self.names_on_shelf() if name.startswith(_SMALL))]
        )

    def names_on_shelf(self) -> list[str]:
        return shelf.names_on(self._shelf)

    async def _load(self, names: list[str]) -> None:
        try:
            texts = await self.database.get(names)
            self._has_answered = True
        except StorageError:
            texts = {name: self._stored.get(name) for name in names}
        self._take_in(texts)

    def _take_in(self, texts: Texts) -> None:
        for name, text in texts.items():
            is_known, before = name in self._stored, self._text(name)
            if not is_known or text != self._stored[name]:
                self._take_from_database(name, text)
            for key, copy in shelf.copies_of(self._shelf, name).items():
                if copy != self._shelved.get(name, {}).get(key):
                    self._take_from_shelf(name, key, copy)
            if is_known and self._text(name) != before:
                self._changed.add(name)
                self._changes += 1
        self._save_quietly()

    def _take_from_database(self, name: str, text: str | None) -> None:
        mine = self._waiting.pop(name, None)
        self._stored[name] = text
        self._damaged.discard(name)
        self._newer.discard(name)
        try:
            if text is not None and not name.startswith(SET_ASIDE):
                theirs = kinds.parse(name, text)
                mine = mine and _merged(name, load_object(mine), theirs)
        except NewerFormatError:
            self._newer.add(name)
            self._note(Trouble.NEWER)
        except DamagedError:
            self._damaged.add(name)
            self._note(Trouble.DAMAGED)
            self._waiting[name] = mine
        if mine is not None:
            self._waiting[name] = mine

    def _take_from_shelf(self, name: str, key: str, text: str) -> None:
        both = text
        try:
            if not name.startswith(SET_ASIDE):
                theirs, mine = kinds.parse(name, text), self.read(name)
                both = dump(theirs) if mine is None else _merged(name, mine, theirs)
        except NewerFormatError:
            self._note(Trouble.NEWER)
            return
        except DamagedError:
            self._note(Trouble.DAMAGED)
            name = set_aside_name(name, text)
        self._stored.setdefault(name, None)
        self._waiting[name] = both
        self._shelved.setdefault(name, {})[key] = text

    async def take_up(self) -> None:
        """Move all that is on the shelf into the database, a little at a time."""
        if self._is_take_up_due:
            return
        self._is_take_up_due = True
        while self._taking_up:
            await self._taking_up
        self._is_take_up_due = False
        self._taking_up = done = Answer[None]()
        names = self.names_on_shelf()
        for first in range(0, len(names), _BATCH):
            await self.database.pause()
            await self._load(batch := names[first : first + _BATCH])
            await self._saved()
            for name in set(batch) - self._wanted - self._waiting.keys():
                if name.startswith((GAME, SET_ASIDE)):
                    self._stored.pop(name, None)
        self._taking_up = None
        if names:
            self.on_change()
            self.on_results()
        done.give(None)

    # Past the working set

    async def settled(self) -> None:
        """Wait until all is in the database that it will take."""
        while self._taking_up:
            await self._taking_up
        self._save_quietly()
        await self._saved()

    async def _saved(self) -> None:
        while self._saving:
            await self._saving

    def waiting(self) -> Texts:
        """What the database has not taken."""
        return dict(self._waiting)

    def waiting_entries(self) -> Texts:
        return self._entries(self._waiting)

    async def get(self, names: list[str]) -> Texts:
        """Stored texts, which are not kept in memory. A database that has never answered holds none."""
        try:
            texts = await self.database.get(names)
        except StorageError:
            if self._has_answered:
                raise
            return dict.fromkeys(names)
        self._has_answered = True
        return texts

    async def scan(self, after: str, before: str, limit: int) -> dict[str, str]:
        try:
            texts = await self.database.scan(after, before, limit)
        except StorageError:
            if self._has_answered:
                raise
            return {}
        self._has_answered = True
        return texts

    async def delete(self, name: str) -> None:
        """Remove a record and every copy of it, or raise StorageError and keep them."""
        await self.fetch([name])
        await self.settled()
        if self._stored[name] is not None:
            writes = {name: None} | self._entries({name: None})
            if await self.database.commit(Change(writes, {name: self._stored[name]})):
                await self.refresh([name])
                await self.delete(name)
        self._forget(name)

    async def clear(self, prefixes: tuple[str, ...], kept: Iterable[str]) -> None:
        """Delete whole kinds, or raise StorageError. A full database takes this, as it only removes."""
        kept = [name for name in kept if self.has(name)]
        for name in kept:
            self._shelf.put(shelf.SPARE + name, self._text(name) or "")
        try:
            await self.database.commit(Change({}, {}, cleared=prefixes))
        except StorageError:
            if self._has_answered:
                raise
        texts = {name: self._text(name) for name in kept}
        for name in {*self._stored, *self.names_on_shelf()}:
            if name.startswith(prefixes):
                self._forget(name)
        for name, text in texts.items():
            self._put(name, text)
            self._keep_spare(name)
        await self.settled()

    def _forget(self, name: str) -> None:
        self._stored[name] = None
        self._waiting.pop(name, None)
        self._shelved.pop(name, None)
        for key in shelf.copies_of(self._shelf, name):
            self._shelf.remove(key)

    # Saving

    def _save_quietly(self) -> None:
        if self._waiting and not self._saving:
            self._saving, self._is_writing = Answer[None](), True
            try:
                spawn(self._save(self._saving))
            finally:
                self._is_writing = False

    async def _save(self, done: Answer[None]) -> None:
        news = (self._changes, self.unsaved)
        await self.database.pause()  # The frame that shows a move goes first: the shelf has its copy.
        size, has_results = 1 if self.unsaved else _BATCH, False
        while batch := self._next_batch(size):
            entries = self._entries(batch)
            try:
                await self._commit(batch, entries)
            except StorageError:
                if len(batch) == 1:
                    break
                size = 1  # There may still be room for what matters most.
            else:
                size, has_results = _BATCH, has_results or bool(entries)
        self._judge_risk(has_failed=bool(batch))
        self._saving = None
        if news != (self._changes, self.unsaved) and not self._is_writing:
            self.on_change()
        if has_results and not self._taking_up:
            self.on_results()
        done.give(None)

    def _next_batch(self, size: int) -> Texts:
        names = (self.in_play, TABLES, *islice(reversed(self._waiting), size + len(self._newer) + 2))
        ready = [name for name in dict.fromkeys(names) if name in self._waiting and name not in self._newer]
        return {name: self._waiting[name] for name in ready[:size]}

    def _entries(self, texts: Texts) -> Texts:
        entries: Texts = {}
        for name, text in texts.items():
            entries |= entries_for(name, self._stored[name], text)
        return entries

    async def _commit(self, batch: Texts, entries: Texts) -> None:
        expected = {name: self._stored[name] for name in batch}
        shelved = {name: dict(self._shelved.get(name, {})) for name in batch}
        # A damaged text is overwritten only by the transaction that keeps it elsewhere.
        damaged = {name: text for name in self._damaged if (text := expected.get(name)) is not None}
        writes = batch | entries | {set_aside_name(name, text): text for name, text in damaged.items()}
        is_migrating = any(key.startswith(shelf.FORMAT_1) for copies in shelved.values() for key in copies)
        if conflicts := await self.database.commit(Change(writes, expected, is_durable=is_migrating)):
            self._take_in(await self.database.get(conflicts))
            return
        self._has_answered = True
        for name, text in batch.items():
            self._stored[name] = text
            self._damaged.discard(name)
            if self._waiting.get(name) == text:
                self._waiting.pop(name, None)
                self._shelved.pop(name, None)
            for key, copy in shelved[name].items():
                if self._shelf.get(key) == copy:
                    self._shelf.remove(key)

    def _judge_risk(self, has_failed: bool) -> None:
        self.unsaved = Unsaved.RESULTS if has_failed else None
        self._spareless &= {name for name, text in self._waiting.items() if text}
        if has_failed:
            for name in self._spareless & {TABLES, self.in_play}:
                self._keep_spare(name)
            if self.in_play in self._spareless:
                self.unsaved = Unsaved.EVERYTHING


def _merged(name: str, mine: Json, theirs: Json) -> str:
    """On one device there is one clock, so the game that was played last stays on the table."""
    if name.startswith(GAME) and kinds.is_later(theirs, mine):
        mine, theirs = theirs, mine
    return dump(kinds.merged(name, mine, theirs))
