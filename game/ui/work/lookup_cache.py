"""The store's answers to the look-ups that the screen or the mode in view wants.

A view draws without an answer until it is there.
"""

from typing import Any, TypeVar, cast

from game.play.lookups import Lookup
from game.play.profile import Profile
from game.play.store.backend import StorageError
from game.text.words import Words
from game.ui.core.effects import Await
from game.ui.core.intents import Found, Intent, ScreenMessage
from game.ui.core.outbox import Outbox

T = TypeVar("T")


class LookupCache:
    """It holds the last answer to each kind of look-up."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._asked: dict[type, Lookup[Any]] = {}
        self._found: dict[type, Found[Any]] = {}

    def of(self, lookup: Lookup[T]) -> T | None:
        found = self._found.get(type(lookup))
        return cast(T, found.answer) if found and found.lookup == lookup else None

    def latest(self, kind: type[Lookup[T]]) -> T | None:
        """Perhaps for other arguments. It can hold the place of the answer that is on its way."""
        return cast(T, self._found[kind].answer) if kind in self._found else None

    def want(self, lookups: list[Lookup[Any]], profile: Profile, words: Words) -> None:
        """Ask for those that are new, and forget all others."""
        before, self._asked = self._asked, {}
        for lookup in lookups:
            if before.get(type(lookup)) == lookup:
                self._asked[type(lookup)] = before[type(lookup)]
            else:
                self._asked[type(lookup)] = lookup
                failure = ScreenMessage("statistics", words.unreadable_statistics, is_fault=True)
                self._outbox.ask(Await(_find(lookup, profile, failure), failure))
        self._found = {kind: found for kind, found in self._found.items() if kind in self._asked}

    def keep(self, found: Found[Any]) -> None:
        """The answer to an earlier asking is dropped, even for equal arguments: the games have changed."""
        if self._asked.get(type(found.lookup)) is found.lookup:
            self._found[type(found.lookup)] = found

    def refresh(self) -> None:
        """The games have changed. The answers stand until new ones come."""
        self._asked = {}


async def _find(lookup: Lookup[Any], profile: Profile, failure: ScreenMessage) -> Intent:
    try:
        return Found(lookup, await lookup.run(profile))
    except StorageError:
        return failure
