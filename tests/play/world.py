"""A browser's storage and clock, without the browser."""

import json

from game.play.catalogue import Catalogue
from game.play.profile import Profile
from game.play.session import Session
from game.play.statistics import counted, summarise
from game.play.vault import MemoryStorage, StorageError

_LEVELS = {"easy": [11, 12, 13], "medium": [21, 22], "hard": [31]}
_LISTS = {
    "catalogue.json": dict.fromkeys(("yukon", "russian", "double"), _LEVELS),
    "daily.json": {"first_day": "2026-12-01", "yukon": [41, 42, 43]},
}


class FaultyStorage(MemoryStorage):
    is_full = False

    def set(self, key, text):
        if self.is_full:
            raise StorageError
        super().set(key, text)


class World:
    def __init__(self, random):
        self.random = random
        self.storage = FaultyStorage()
        self.ms = 1_000_000
        self.troubles = []
        self.catalogue = Catalogue(lambda name: json.dumps(_LISTS[name]))

    def profile(self):
        return Profile(self.storage, self._stamp, self.troubles.append)

    def _stamp(self):
        self.ms += 1
        return self.ms

    def tab(self, link=None):
        session = Session(self.profile(), self.catalogue, lambda: self.ms, self.random, link)
        session.attend(True)
        return session

    def statistics(self, variant="yukon", level=None):
        profile = self.profile()
        return summarise(counted(profile.games(), variant, level), profile.tables()[1].values())


def play(session, moves):
    for move in moves:
        session.play(move)
    return session
