"""The deals proved winnable: by difficulty, and one for each day."""

import json
from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property
from random import Random

from game.play.profile import Profile
from game.play.store.record import ANY, PROVED_LEVELS
from game.play.store.schema import Json
from game.rules.variants import DEFAULT_VARIANT

LUCK = "luck"
"""The rating of a daily deal that is not fair: it needs luck or undo."""
RATINGS = {rating[0]: rating for rating in (*PROVED_LEVELS, LUCK)}
"""ratings.json has one letter for each daily deal."""
STARTERS = 10
"""So many deals at the head of Yukon's easy list are for new players."""

_ANY_DEALS = range(1, 10**9)


class Catalogue:
    def __init__(self, read: Callable[[str], str | bytes]) -> None:
        """``read`` gives a file of static/deals by name. Each is read when first needed."""
        self._read = read

    @cached_property
    def _levels(self) -> dict[str, dict[str, list[int]]]:
        return dict(json.loads(self._read("catalogue.json")))

    @cached_property
    def _daily(self) -> Json:
        return dict(json.loads(self._read("daily.json")))

    @cached_property
    def _ratings(self) -> dict[str, str]:
        return dict(json.loads(self._read("ratings.json")))

    @property
    def starters(self) -> list[int]:
        """Short and forgiving deals for a new player's first games."""
        return self._levels[DEFAULT_VARIANT][PROVED_LEVELS[0]][:STARTERS]

    @property
    def first_deal(self) -> int:
        """Every new player's first deal, which the build can therefore draw in advance."""
        return self.starters[0]

    @property
    def first_day(self) -> date:
        return date.fromisoformat(self._daily["first_day"])

    def daily(self, variant: str, day: date) -> int:
        return self.former_daily(variant, day)

    def dailies(self, variant: str, day: date) -> frozenset[int]:
        return frozenset({self.daily(variant, day), self.former_daily(variant, day)})

    def former_daily(self, variant: str, day: date) -> int:
        """The day's deal in the first list. It stays the day's for a player who has begun it."""
        numbers: list[int] = self._daily[variant]
        return numbers[(day - self.first_day).days % len(numbers)]

    def daily_rating(self, variant: str, day: date) -> str | None:
        """A level or LUCK, or None if the variant's daily deals are not rated."""
        letters = self._ratings.get(variant)
        return RATINGS[letters[(day - self.first_day).days % len(letters)]] if letters else None

    def day_of(self, variant: str, number: int, latest: date) -> date | None:
        """The last day, up to ``latest``, of which this was the deal."""
        numbers: list[int] = self._daily[variant]
        if number not in numbers:
            return None
        day = latest - timedelta(((latest - self.first_day).days - numbers.index(number)) % len(numbers))
        return day if day >= min(self.first_day, latest - timedelta(1)) else None

    def rating(self, variant: str, number: int) -> str | None:
        """A level if skill decides the deal, LUCK if it may not, and None if nothing is known."""
        letters = dict(zip(self._daily[variant], self._ratings.get(variant, ""), strict=False))
        if number in letters:
            return RATINGS[letters[number]]
        return next((level for level in PROVED_LEVELS if number in self._levels[variant][level]), None)

    def level_of(self, variant: str, number: int) -> str:
        return next((level for level in PROVED_LEVELS if number in self._levels[variant][level]), ANY)

    def pick(self, profile: Profile, variant: str, level: str, random: Random) -> int:
        """A deal of the level that the player has not met since the level was last used up."""
        if level == ANY:
            return random.choice(_ANY_DEALS)
        numbers = self._levels[variant][level]
        rounds, met = profile.met(variant, level)
        fresh = [number for number in numbers if number not in met]
        if not fresh:
            profile.set_met(variant, level, rounds + 1, set())
        return random.choice(fresh or numbers)
