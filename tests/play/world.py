"""A browser's storage and clock, without the browser."""

import json

from game.play import summaries
from game.play.catalogue import Catalogue
from game.play.links import Opening
from game.play.profile import Profile
from game.play.session import Session, prepare
from game.play.store.backend import MemoryFile, StorageError
from game.play.store.exporting import export
from game.play.store.importing import import_file
from game.play.store.tasks import Chore, spawn
from game.play.store.vault import Vault
from tests.play.memory import MemoryDatabase, MemoryShelf

_LEVELS = {"easy": [11, 12, 13], "medium": [21, 22], "hard": [31]}
_LISTS = {
    "catalogue.json": dict.fromkeys(("yukon", "russian", "double"), _LEVELS),
    "daily.json": {"first_day": "2026-12-01", "yukon": [41, 42, 43], "russian": [51], "double": [61]},
    "ratings.json": {"yukon": "elh", "russian": "m"},
}


class Database(MemoryDatabase):
    """One tab's connection. While ``is_slow``, requests wait until they are served."""

    def __init__(self, items=None):
        super().__init__(items)
        self.is_slow = self.is_blocked = False
        self.room = float("inf")
        """In characters."""
        self.requests = []
        self.names_read = []

    def schedule(self, serve):
        if self.is_slow:
            self.requests.append(serve)
        else:
            serve()

    def serve(self, most=10**9):
        while self.requests and (most := most - 1) >= 0:
            self.requests.pop(0)()

    def _answer(self, work):
        def checked():
            if self.is_blocked:
                raise StorageError
            value = work()
            self.names_read += value if isinstance(value, dict) else ()
            return value

        return super()._answer(checked)

    def apply(self, change, chore):
        is_growing = self.room < float("inf") and any(change.writes.values())
        if is_growing and size_of(self.items | change.writes) > self.room:
            raise StorageError
        return super().apply(change, chore)


class Shelf(MemoryShelf):
    room = float("inf")

    def put(self, key, text):
        return (self.room == float("inf") or size_of(self.items | {key: text}) <= self.room) and super().put(
            key, text
        )


def size_of(items):
    return sum(len(text or "") for text in items.values())


def done(task, database=None):
    """What a task gives, once ``database`` has served all that it asks."""
    results = []

    async def keep():
        results.append(await task)

    spawn(keep())
    if database:
        database.serve()
    (result,) = results
    return result


class World:
    def __init__(self, random):
        self.random = random
        self.records = {}
        self.shelf = Shelf()
        self.ms = 1_000_000
        self.catalogue = Catalogue(lambda name: json.dumps(_LISTS[name]))

    def profile(self, database=None):
        profile = Profile(Vault(database or Database(self.records), self.shelf), self._stamp)
        done(profile.load())
        return profile

    def _stamp(self):
        self.ms += 1
        return self.ms

    def tab(self, link=None, database=None):
        profile = self.profile(database)
        if isinstance(link, Opening):
            done(prepare(profile, link))
        session = Session(profile, self.catalogue, lambda: self.ms, self.random, link)
        session.attend(True)
        done(profile.vault.take_up())
        return session

    def games(self):
        return [json.loads(text) for name, text in self.records.items() if name.startswith("game:")]

    def statistics(self, variant="yukon", level=None):
        return done(summaries.statistics(self.profile(), variant, level))


def play(session, moves):
    for move in moves:
        session.play(move)
    return session


def catch_up(session):
    """As when the tab hears that another has written."""
    done(session.profile.refresh(), session.profile.vault.database)
    return session.sync()


def exported(session):
    vault, parts = session.profile.vault, []
    done(export(vault, parts.append, Chore(vault.database.pause)), vault.database)
    return "".join(parts)


def imported(session, content):
    """How many games it has added or changed."""
    vault, file = session.profile.vault, MemoryFile(content.encode() if isinstance(content, str) else content)
    count = done(import_file(vault, file, Chore(vault.database.pause)), vault.database).games
    catch_up(session)
    return count
