"""The table of look-ups: what the page can ask about the past games.

Each imports its code when it is first run, and raises StorageError if the games cannot be read.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Generic, TypeVar

from game.play.counting import Medal
from game.play.profile import Profile
from game.play.store.record import GameRecord

if TYPE_CHECKING:
    from game.play.standing import Standing
    from game.play.summaries import Statistics

T = TypeVar("T")

HISTORY_ROWS = 10


class Lookup(ABC, Generic[T]):
    @abstractmethod
    async def run(self, profile: Profile) -> T: ...


@dataclass(frozen=True)
class Totals(Lookup["Statistics"]):
    variant: str
    level: str | None

    async def run(self, profile: Profile) -> "Statistics":
        from game.play.summaries import statistics

        return await statistics(profile, self.variant, self.level)


@dataclass(frozen=True)
class PastGames(Lookup[list[GameRecord]]):
    variant: str
    level: str | None
    skip: int

    async def run(self, profile: Profile) -> list[GameRecord]:
        from game.play.summaries import history

        return await history(profile, self.variant, self.level, self.skip, HISTORY_ROWS)


@dataclass(frozen=True)
class UnratedWins(Lookup[list[GameRecord]]):
    variant: str

    async def run(self, profile: Profile) -> list[GameRecord]:
        from game.play.summaries import unrated_wins

        return await unrated_wins(profile, self.variant)


@dataclass(frozen=True)
class Medals(Lookup[dict[date, Medal]]):
    variant: str

    async def run(self, profile: Profile) -> dict[date, Medal]:
        from game.play.summaries import medals

        return await medals(profile, self.variant)


@dataclass(frozen=True)
class DaysBegun(Lookup[set[date]]):
    variant: str

    async def run(self, profile: Profile) -> set[date]:
        from game.play.summaries import days_begun

        return await days_begun(profile, self.variant)


@dataclass(frozen=True)
class DayGames(Lookup[list[GameRecord]]):
    variant: str
    numbers: frozenset[int]
    """The deals that may have been the day's."""
    day: date

    async def run(self, profile: Profile) -> list[GameRecord]:
        from game.play.summaries import games_of_day

        return await games_of_day(profile, self.variant, self.numbers, self.day)


@dataclass(frozen=True)
class StandingOf(Lookup["Standing"]):
    game_id: str

    async def run(self, profile: Profile) -> "Standing":
        from game.play.standing import standing

        return await standing(profile, self.game_id)
