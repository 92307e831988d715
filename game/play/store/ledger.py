"""Totals that never read every game.

Each variant has a book of results, oldest first, and so has each of its levels. A book is cut into
pages, and each page has a tally, so 50,000 games take a few hundred small records to add up. A move
never waits for a book: a changed result is stored beside its game, and entered here later.
"""

import json
from bisect import bisect_right
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from game.play.store.backend import LAST, Change, StorageError, Texts
from game.play.store.names import GAME, LEDGER, TO_ENTER
from game.play.store.results import Result, entries_for
from game.play.store.schema import DamagedError, dump, end_of_brackets
from game.play.store.tally import Tally
from game.play.store.tasks import Chore
from game.play.store.vault import Vault

T = TypeVar("T")

ALL_LEVELS = "all"
_REVISION, _TALLY, _PAGE = (LEDGER + name for name in ("revision", "tally:", "page:"))
_PAGE_SIZE = 250
_BATCH = 500


class StaleError(Exception):
    """Another tab has written to the ledger since it was opened."""


class Ledger:
    """The books at one moment, with every waiting result entered. Changes stay here until committed."""

    def __init__(self, vault: Vault, chore: Chore) -> None:
        self._vault = vault
        self._chore = chore
        self._tallies: dict[str, dict[str, str]] = {}
        """For each book that has been read, its pages' tallies by the key of their first result."""
        self._writes: Texts = {}
        self._expected: Texts = {}

    async def open(self) -> None:
        self._expected = await self._vault.get([_REVISION])
        waiting = await self._scan(TO_ENTER)
        self._expected |= waiting
        self._writes = dict.fromkeys(waiting)
        await self.enter_texts(waiting)

    def change(self) -> Change | None:
        if not self._writes:
            return None
        revision = self._expected[_REVISION] or ""
        following = str(int(revision) + 1 if revision.isdecimal() else 1)
        return Change({_REVISION: following, **self._writes}, self._expected)

    # Reading

    async def tallies(self, book: str) -> dict[str, Tally]:
        """In order, by the key of each page's first result."""
        texts = await self._tally_texts(book)
        return {first: _parsed(texts[first], Tally.from_json) for first in sorted(texts)}

    async def pages(self, book: str, firsts: Iterable[str]) -> dict[str, list[Result]]:
        names = {first: f"{_PAGE}{book}:{first}" for first in firsts}
        texts = await self._read([name for name in names.values() if name not in self._writes])
        return {
            first: _parsed(self._writes.get(name) or texts.get(name), _results)
            for first, name in names.items()
        }

    async def _tally_texts(self, book: str) -> dict[str, str]:
        if book not in self._tallies:
            prefix = f"{_TALLY}{book}:"
            texts = await self._scan(prefix)
            await self._read([])
            self._tallies[book] = {name.removeprefix(prefix): text for name, text in texts.items()}
        return self._tallies[book]

    async def _scan(self, prefix: str) -> dict[str, str]:
        texts = batch = await self._vault.scan(prefix, prefix + LAST, _BATCH)
        while len(batch) == _BATCH:
            batch = await self._vault.scan(max(batch), prefix + LAST, _BATCH)
            texts = texts | batch
        return texts

    async def _read(self, names: list[str]) -> Texts:
        texts = await self._vault.get([_REVISION, *names])
        if texts[_REVISION] != self._expected[_REVISION]:
            raise StaleError
        return texts

    # Writing

    async def enter_texts(self, entries: Mapping[str, str | None]) -> None:
        results = {}
        for name, text in entries.items():
            results[name] = _parsed(text, lambda row: row and Result.from_json(row))
            await self._chore.breathe()
        await self.enter(results)

    async def enter(self, entries: Mapping[str, Result | None]) -> None:
        books: dict[str, dict[str, Result | None]] = {}
        for name, result in entries.items():
            variant, level, key = _parsed_name(name)
            for book in (f"{variant}:{ALL_LEVELS}", f"{variant}:{level}"):
                # Struck out of one level and entered in another, a game stays in the book of all.
                results = books.setdefault(book, {})
                results[key] = result or results.get(key)
            await self._chore.breathe()
        for book, results in books.items():
            firsts = sorted(await self._tally_texts(book))
            by_page: dict[str | None, dict[str, Result | None]] = {}
            for key, result in results.items():
                by_page.setdefault(page_of(firsts, key), {})[key] = result
                await self._chore.breathe()
            for first, changes in by_page.items():
                await self._rewrite(book, first, changes)

    async def _rewrite(self, book: str, first: str | None, changes: dict[str, Result | None]) -> None:
        """Change a page, and cut it into several if it has outgrown its size."""
        if first is not None:
            changes = {result.key: result for result in (await self.pages(book, [first]))[first]} | changes
            self._set_page(book, first, [])
        results = [result for key in sorted(changes) if (result := changes[key])]
        parts = -(-len(results) // _PAGE_SIZE)
        for part in range(parts):
            page = results[part * len(results) // parts : (part + 1) * len(results) // parts]
            self._set_page(book, page[0].key, page)
            await self._chore.breathe()

    def _set_page(self, book: str, first: str, results: list[Result]) -> None:
        if results:
            self._tallies[book][first] = dump(Tally.of(results))
        else:
            del self._tallies[book][first]
        self._writes[f"{_TALLY}{book}:{first}"] = self._tallies[book].get(first)
        self._writes[f"{_PAGE}{book}:{first}"] = dump(results) if results else None


def page_of(firsts: list[str], key: str) -> str | None:
    """The page on which ``key`` belongs, if the book has any."""
    return firsts[max(bisect_right(firsts, key) - 1, 0)] if firsts else None


async def consult(vault: Vault, question: Callable[[Ledger], Awaitable[T]], chore: Chore | None = None) -> T:
    """Bring the ledger up to date, and put ``question`` to it. Raises StorageError if it cannot be read."""
    chore, is_rebuilt = chore or Chore(vault.database.pause), False
    await vault.settled()
    while True:
        ledger = Ledger(vault, chore)
        try:
            await ledger.open()
            change = ledger.change()
            await ledger.enter_texts(vault.waiting_entries())
            answer = await question(ledger)
        except StaleError:
            continue
        except DamagedError as error:
            if is_rebuilt:
                raise StorageError from error
            await _rebuild(vault, chore)
            is_rebuilt = True
            continue
        # The answer holds whether or not the work can be kept.
        with suppress(StorageError):
            if change:
                await vault.database.commit(change)
        return answer


async def catch_up(vault: Vault) -> None:
    async def ask_nothing(ledger: Ledger) -> None:
        """Consulting the ledger is what enters the results."""

    with suppress(StorageError):
        await consult(vault, ask_nothing)


async def _rebuild(vault: Vault, chore: Chore) -> None:
    """Throw a damaged ledger away, and have every game entered anew."""
    entries: Texts = {}
    after = GAME
    while games := await vault.scan(after, GAME + LAST, _BATCH):
        for after, text in games.items():
            entries |= entries_for(after, None, text)
            await chore.breathe()
    await vault.database.commit(Change(entries, {}, cleared=(LEDGER,)))


def _results(rows: list[list[object]]) -> list[Result]:
    return [Result.from_json(row) for row in rows]


def _parsed(text: str | None, build: Callable[..., T]) -> T:
    try:
        end_of_brackets(text or "", 0)
        return build(json.loads(text or ""))
    except (ValueError, TypeError) as error:
        raise DamagedError("ledger") from error


def _parsed_name(entry: str) -> list[str]:
    parts = entry.removeprefix(TO_ENTER).split(":", 2)
    if len(parts) < 3:
        raise DamagedError("ledger")
    return parts
