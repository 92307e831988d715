"""Totals that never read every game.

Each variant has a book of results, oldest first, and so has each of its levels. A book is cut into
pages, and each page has a tally, so 50,000 games take a few hundred small records to add up. A move
never waits for a book: a changed result is stored beside its game, and entered here later.
"""

import json
from bisect import bisect_right
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from game.play.counting import Best, Medal, Result, Tally
from game.play.store.backend import LAST, Change, StorageError, Texts
from game.play.store.kinds import entry_name, game_in
from game.play.store.names import GAME, LEDGER, TO_ENTER
from game.play.store.schema import DamagedError, dump, end_of_brackets
from game.play.store.store import Store
from game.play.store.tasks import Progress

T = TypeVar("T")

ALL_LEVELS = "all"
_REVISION, _TALLY, _PAGE = (LEDGER + name for name in ("revision", "tally:", "page:"))
_PAGE_SIZE = 250
_BATCH = 500


class _StaleError(Exception):
    """Another tab has written to the ledger since it was opened."""


class Ledger:
    """The books at one moment, with every waiting result entered. Changes stay here until committed."""

    def __init__(self, store: Store, progress: Progress) -> None:
        self._store = store
        self._progress = progress
        self._tallies: dict[str, dict[str, str]] = {}
        """For each book that has been read, its pages' tallies by the key of their first result."""
        self._writes: Texts = {}
        self._expected: Texts = {}
        self._is_rebuilt = False

    async def open(self, is_damaged: bool) -> None:
        """Books that are damaged or missing are made again from the games."""
        self._expected = await self._store.get([_REVISION])
        self._is_rebuilt = is_damaged or self._expected[_REVISION] is None
        waiting = {name: text async for name, text in self._scan(TO_ENTER)}
        self._expected |= waiting
        self._writes = dict.fromkeys(waiting)
        if not self._is_rebuilt:
            await self.enter_texts(waiting)
            return
        games = (game_in(name, text) async for name, text in self._scan(GAME))
        played = (game async for game in games if game and game.started is not None)
        await self.enter({entry_name(game): game.result() async for game in played})

    def change(self) -> Change:
        revision = self._expected[_REVISION] or ""
        writes: Texts = {_REVISION: str(int(revision) + 1 if revision.isdecimal() else 1)}
        cleared = ((_PAGE, _PAGE + LAST), (_TALLY, _TALLY + LAST)) if self._is_rebuilt else ()
        return Change(writes | self._writes if self._writes else {}, self._expected, cleared)

    # Reading

    async def tallies(self, book: str) -> dict[str, Tally]:
        """In order, by the key of each page's first result."""
        texts = await self._tally_texts(book)
        return {first: _parsed(texts[first], _tally) for first in sorted(texts)}

    async def pages(self, book: str, firsts: Iterable[str]) -> dict[str, list[Result]]:
        names = {first: f"{_PAGE}{book}:{first}" for first in firsts}
        texts = await self._read([name for name in names.values() if name not in self._writes])
        return {
            first: _parsed(self._writes.get(name) or texts.get(name), lambda rows: list(map(_result, rows)))
            for first, name in names.items()
        }

    async def _tally_texts(self, book: str) -> dict[str, str]:
        if book not in self._tallies and not self._is_rebuilt:
            prefix = f"{_TALLY}{book}:"
            self._tallies[book] = {name.removeprefix(prefix): text async for name, text in self._scan(prefix)}
            await self._read([])
        return self._tallies.setdefault(book, {})

    async def _scan(self, prefix: str) -> AsyncIterator[tuple[str, str]]:
        after, count = prefix, _BATCH
        while count == _BATCH:
            batch = await self._store.scan(after, prefix + LAST, _BATCH)
            count = len(batch)
            for after, text in batch.items():
                yield after, text
                await self._progress.pause_if_due()

    async def _read(self, names: list[str]) -> Texts:
        texts = await self._store.get([_REVISION, *names])
        if texts[_REVISION] != self._expected[_REVISION]:
            raise _StaleError
        return texts

    # Writing

    async def enter_texts(self, entries: Mapping[str, str | None]) -> None:
        results = {}
        for name, text in entries.items():
            results[name] = _parsed(text, lambda row: row and _result(row))
            await self._progress.pause_if_due()
        await self.enter(results)

    async def enter(self, entries: Mapping[str, Result | None]) -> None:
        books: dict[str, dict[str, Result | None]] = {}
        for name, result in entries.items():
            variant, _, rest = name.removeprefix(TO_ENTER).partition(":")
            level, _, key = rest.partition(":")
            for book in (f"{variant}:{ALL_LEVELS}", f"{variant}:{level}"):
                # Struck out of one level and entered in another, a game stays in the book of all.
                results = books.setdefault(book, {})
                results[key] = result or results.get(key)
            await self._progress.pause_if_due()
        for book, results in books.items():
            firsts = sorted(await self._tally_texts(book))
            by_page: dict[str | None, dict[str, Result | None]] = {}
            for key, result in results.items():
                by_page.setdefault(page_of(firsts, key), {})[key] = result
                await self._progress.pause_if_due()
            for first, changes in by_page.items():
                await self._rewrite(book, first, changes)

    async def _rewrite(self, book: str, first: str | None, changes: dict[str, Result | None]) -> None:
        """Change a page, and cut it into several if it has outgrown its size."""
        if first is not None:
            changes = {result.key: result for result in (await self.pages(book, [first]))[first]} | changes
            del self._tallies[book][first]
            self._writes |= dict.fromkeys([f"{_TALLY}{book}:{first}", f"{_PAGE}{book}:{first}"])
        results = [result for key in sorted(changes) if (result := changes[key])]
        parts = -(-len(results) // _PAGE_SIZE)
        for part in range(parts):
            page = results[part * len(results) // parts : (part + 1) * len(results) // parts]
            first = page[0].key
            self._writes[f"{_TALLY}{book}:{first}"] = self._tallies[book][first] = dump(Tally.of(page))
            self._writes[f"{_PAGE}{book}:{first}"] = dump(page)
            await self._progress.pause_if_due()


def page_of(firsts: list[str], key: str) -> str | None:
    """The page on which ``key`` belongs, if the book has any."""
    return firsts[max(bisect_right(firsts, key) - 1, 0)] if firsts else None


async def consult(store: Store, ask: Callable[[Ledger], Awaitable[T]], progress: Progress | None = None) -> T:
    """Bring the ledger up to date, and put a question to it. Raises StorageError if it cannot be read."""
    progress, is_damaged = progress or Progress(store.database.pause), False
    await store.settled()
    while True:
        ledger = Ledger(store, progress)
        try:
            await ledger.open(is_damaged)
            change = ledger.change()
            await ledger.enter_texts(store.ledger_entries(store.pending()))
            answer = await ask(ledger)
        except _StaleError:
            continue
        except DamagedError as error:
            if is_damaged:
                raise StorageError from error
            is_damaged = True
            continue
        if change.writes or is_damaged:
            with suppress(StorageError):  # The answer holds whether or not the work can be kept.
                await store.database.commit(change)
        return answer


async def catch_up(store: Store) -> None:
    with suppress(StorageError):
        await consult(store, lambda ledger: ledger.pages("", []))


def _result(row: list[Any]) -> Result:
    key, is_from_deal, day, medal, *rest = row
    return Result(key, is_from_deal, day, medal and Medal(medal), *rest)


def _tally(row: list[Any]) -> Tally:
    played, won, streak, best_streak, first_streak, unaided, gold, medals = row
    return Tally(played, won, streak, best_streak, first_streak, Best(*unaided), Best(*gold), medals)


def _parsed(text: str | None, build: Callable[..., T]) -> T:
    try:
        end_of_brackets(text or "", 0)
        return build(json.loads(text or ""))
    except (ValueError, TypeError) as error:
        raise DamagedError("ledger") from error
