"""The listed deals: by level, and one for each day."""

import json
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from random import Random

from game.play.profile import Profile
from game.play.store.record import ANY, PROVED_LEVELS
from game.rules.variants import DEFAULT_VARIANT

LUCK = "luck"
"""The rating of a deal of the first daily list that the sound player does not always win."""
RATINGS = {rating[0]: rating for rating in (*PROVED_LEVELS, LUCK)}
"""ratings.json has one letter for each day before FIRST_MONDAY."""

FIRST_MONDAY = date(2027, 2, 1)
"""From this day the daily deals come from weeks.json, and before it from daily.json."""
_WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_OTHER_WEEKS = {"double": ("easy", "easy", "easy", "easy", "easy", "medium", "medium")}
"""Hard deals of Double that skill decides are too rare to be found for every weekend."""
PROMISED = 0.95
"""The least that the sound player must win of a level, in sound.json, for the page to vouch for it."""
STARTERS = 10
"""So many deals at the head of Yukon's easy list are short and forgiving."""

_ANY_DEALS = range(1, 10**9)


def week_of(variant: str) -> tuple[str, ...]:
    """Each day's level, from Monday."""
    return _OTHER_WEEKS.get(variant, _WEEK)


class Catalogue:
    def __init__(self, read: Callable[[str], str | bytes]) -> None:
        """``read`` gives a file of static/deals by name. Each is read when first needed."""
        self._file = cache(lambda name: json.loads(read(f"{name}.json")))

    @property
    def starters(self) -> list[int]:
        """For a new player's first games, the shortest first."""
        return self._numbers("catalogue", DEFAULT_VARIANT, "easy")[:STARTERS]

    @property
    def first_deal(self) -> int:
        """Every new player's first deal, which the build can therefore draw in advance."""
        return self.starters[0]

    @property
    def first_day(self) -> date:
        return date.fromisoformat(self._file("daily")["first_day"])

    def daily(self, variant: str, day: date) -> int:
        return self.former_daily(variant, day) if day < FIRST_MONDAY else self._weekly(variant, day)

    def dailies(self, variant: str, day: date) -> frozenset[int]:
        return frozenset({self.daily(variant, day), self.former_daily(variant, day)})

    def former_daily(self, variant: str, day: date) -> int:
        """The day's deal in the first list. It stays the day's for a player who has begun it."""
        numbers = self._first_list(variant)
        return numbers[(day - self.first_day).days % len(numbers)] if numbers else self._weekly(variant, day)

    def _weekly(self, variant: str, day: date) -> int:
        week = week_of(variant)
        weeks, weekday = divmod((day - FIRST_MONDAY).days, len(week))
        level = week[weekday]
        numbers = self._numbers("weeks", variant, level)
        return numbers[(weeks * week.count(level) + week[:weekday].count(level)) % len(numbers)]

    def _first_list(self, variant: str) -> list[int]:
        """It is frozen, so a variant added later has none."""
        numbers: list[int] = self._file("daily").get(variant, [])
        return numbers

    def day_of(self, variant: str, number: int, latest: date) -> date | None:
        """The last day, up to ``latest``, of which this was the deal."""
        earliest = min(self.first_day, latest - timedelta(1))
        if number not in self._first_list(variant) and not self._level_in("weeks", variant, number):
            return None
        if number in self._first_list(variant):
            latest = min(latest, FIRST_MONDAY - timedelta(1))
        days = (latest - timedelta(back) for back in range((latest - earliest).days + 1))
        return next((day for day in days if self.daily(variant, day) == number), None)

    def daily_rating(self, variant: str, day: date) -> str | None:
        return self.rating(variant, self.daily(variant, day))

    def rating(self, variant: str, number: int) -> str | None:
        """A level if skill decides the deal, LUCK if it may not, and None if nothing is known."""
        letters = dict(zip(self._first_list(variant), self._file("ratings").get(variant, ""), strict=False))
        if number in letters:
            return RATINGS[letters[number]]
        level = self._level_in("catalogue", variant, number) or self._level_in("weeks", variant, number)
        return level if level and (self.sound_wins(variant, level) or 0) >= PROMISED else None

    def sound_wins(self, variant: str, level: str) -> float | None:
        """The share of the level's games that a player who makes no mistake was measured to win."""
        share: float | None = self._file("sound").get(variant, {}).get(level)
        return share

    def level_of(self, variant: str, number: int) -> str:
        return self._level_in("catalogue", variant, number) or ANY

    def _level_in(self, name: str, variant: str, number: int) -> str | None:
        levels = self._file(name).get(variant, {})
        return next((level for level, numbers in levels.items() if number in numbers), None)

    def _numbers(self, name: str, variant: str, level: str) -> list[int]:
        numbers: list[int] = self._file(name)[variant][level]
        return numbers

    def pick(self, profile: Profile, variant: str, level: str, random: Random) -> int:
        """A deal of the level that the player has not met since the level was last used up."""
        if level == ANY:
            return random.choice(_ANY_DEALS)
        numbers = self._numbers("catalogue", variant, level)
        rounds, met = profile.met(variant, level)
        fresh = [number for number in numbers if number not in met]
        if not fresh:
            profile.set_met(variant, level, rounds + 1, set())
        return random.choice(fresh or numbers)
