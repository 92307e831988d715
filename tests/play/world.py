"""A browser's storage and clock, without the browser."""

import json

from game.play import summaries
from game.play.catalogue import Catalogue
from game.play.finding import prepare
from game.play.links import Opening
from game.play.profile import Profile
from game.play.session import Session
from game.play.store.backend import FullError, MemoryFile, StorageError
from game.play.store.exporting import export
from game.play.store.importing import import_file
from game.play.store.kinds import parse_game
from game.play.store.store import Store
from game.play.store.tasks import Progress, spawn
from game.rules.moves import line_text
from tests.play.memory import MemoryDatabase, MemoryLocalStorage

_LEVELS = {"easy": [11, 12, 13], "medium": [21, 22], "hard": [31]}
_WEEKS = {"easy": [71, 72], "medium": [73, 74, 75], "hard": [76, 77]}
_LISTS = {
    "catalogue.json": dict.fromkeys(("yukon", "russian", "double"), _LEVELS),
    "daily.json": {"first_day": "2026-12-01", "yukon": [41, 42, 43], "russian": [51], "double": [61]},
    "weeks.json": dict.fromkeys(("yukon", "russian", "double"), _WEEKS),
    "sound.json": {"yukon": {"easy": 0.99, "medium": 0.95, "hard": 0.94}},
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

    def apply(self, change, progress):
        is_growing = self.room < float("inf") and any(change.writes.values())
        if is_growing and size_of(self.items | change.writes) > self.room:
            raise FullError
        return super().apply(change, progress)


class Local(MemoryLocalStorage):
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
        self.local = Local()
        self.ms = 1_000_000
        self.catalogue = Catalogue(lambda name: json.dumps(_LISTS[name]))

    def profile(self, database=None):
        profile = Profile(Store(database or Database(self.records), self.local), self._stamp)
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
        done(profile.store.take_up())
        return session

    def games(self):
        """As the database has them."""
        return [
            parse_game(name, text).with_recent(json.loads(self.records.get(f"recent:{name[5:]}", "null")))
            for name, text in self.records.items()
            if name.startswith("game:")
        ]

    def statistics(self, variant="yukon", level=None):
        return done(summaries.statistics(self.profile(), variant, level))


def play(session, moves):
    for move in moves:
        session.play(move)
    return session


def shuttle(session, count):
    """In a position whose only moves go back and forth."""
    for _ in range(count):
        session.play(session.game.position.moves()[0])
    return session


def stray(session, line):
    """Make a move that is not the next of ``line``."""
    planned = line[session.game.tree.frame.move_count]
    session.play(next(move for move in session.game.position.moves() if move != planned))
    return session


def lines_in(record):
    """Every line that a game's tree holds, each as text."""
    tree = record.replayed()
    return {line_text(tree.line(node)) for node in tree.nodes}


def games_in(text):
    """The played games of an export, by id."""
    records = json.loads(text)["records"]
    games = [parse_game(name, json.dumps(data)) for name, data in records.items() if name.startswith("game:")]
    return {game.id: game for game in games if game.started is not None}


def catch_up(session):
    """As when the tab hears that another has written."""
    done(session.profile.refresh(), session.profile.store.database)
    return session.sync()


def exported(session):
    store, parts = session.profile.store, []
    done(export(store, parts.append, Progress(store.database.pause)), store.database)
    return "".join(parts)


def imported(session, content):
    """How many games it has added or changed."""
    store, file = session.profile.store, MemoryFile(content.encode() if isinstance(content, str) else content)
    count = done(import_file(store, file, Progress(store.database.pause)), store.database).games
    catch_up(session)
    return count
