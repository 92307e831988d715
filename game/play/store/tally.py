"""What results add up to. Tallies of neighbouring runs of games add too, so no total needs every game."""

from collections.abc import Container, Iterable
from datetime import date
from typing import Any, NamedTuple

from game.play.store.record import Medal
from game.play.store.results import Result


class Best(NamedTuple):
    """Records among some wins."""

    wins: int = 0
    ms: int | None = None
    moves: int | None = None

    def including(self, other: "Best") -> "Best":
        if self.ms is None or self.moves is None or other.ms is None or other.moves is None:
            return self if self.wins else other
        return Best(self.wins + other.wins, min(self.ms, other.ms), min(self.moves, other.moves))


class Tally(NamedTuple):
    """Only games from the deal make streaks and records."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    first_streak: int | None = None
    """The wins before the first game that was not won, if there is one."""
    unaided: Best = Best()
    gold: Best = Best()
    """With no undo or restart either."""
    medals: dict[str, int] | None = None
    """The best of each daily deal, by its day."""

    @staticmethod
    def of(results: Iterable[Result], on_tables: Container[str] = ()) -> "Tally":
        """Oldest first. A game among those still ``on_tables`` breaks no streak."""
        played = won = streak = best_streak = 0
        first_streak, unaided, gold, medals = None, Best(), Best(), dict[str, int]()
        for result in results:
            played += 1
            won += result.medal is not None
            if not result.is_from_deal:
                continue
            if result.medal:
                streak += 1
                best_streak = max(best_streak, streak)
                if result.medal > Medal.BRONZE:
                    unaided = unaided.including(win := Best(1, result.ms, result.moves))
                    gold = gold.including(win) if result.medal is Medal.GOLD else gold
                if result.day:
                    medals[result.day] = max(medals.get(result.day, 0), result.medal)
            elif result.game_id not in on_tables:
                first_streak, streak = streak if first_streak is None else first_streak, 0
        return Tally(played, won, streak, best_streak, first_streak, unaided, gold, medals or None)

    @staticmethod
    def from_json(row: list[Any]) -> "Tally":
        played, won, streak, best_streak, first_streak, unaided, gold, medals = row
        return Tally(played, won, streak, best_streak, first_streak, Best(*unaided), Best(*gold), medals)

    def followed_by(self, later: "Tally") -> "Tally":
        """Without the medals, which ``best_medals`` gathers."""
        is_unbroken = later.first_streak is None
        joined = self.streak + (later.streak if later.first_streak is None else later.first_streak)
        return Tally(
            self.played + later.played,
            self.won + later.won,
            joined if is_unbroken else later.streak,
            max(self.best_streak, joined, later.best_streak),
            joined if self.first_streak is None and not is_unbroken else self.first_streak,
            self.unaided.including(later.unaided),
            self.gold.including(later.gold),
        )


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    unaided: Best
    """Of wins from the deal with no help."""
    gold: Best
    """Of those known to have had no undo or restart either."""
    recent: tuple[Result, ...]
    """The latest games, oldest first: the trend of wins and of accuracy."""

    @property
    def commonest_mistake(self) -> str | None:
        """In the recent games that have been reviewed."""
        counts: dict[str, int] = {}
        for result in self.recent:
            for kind, count in result.mistakes.items():
                counts[kind] = counts.get(kind, 0) + count
        return max((kind for kind in sorted(counts) if counts[kind]), key=counts.__getitem__, default=None)


class Beaten(NamedTuple):
    figure: str
    """``ms`` or ``moves``."""
    among: str
    """The widest circle of wins that it beats: ``all``, those of its ``level``, or the ``gold`` ones."""


class Standing(NamedTuple):
    medals: dict[date, Medal]
    """Of the variant's daily deals."""
    records: tuple[Beaten, ...] = ()
    next_level: str | None = None
    """Given after a run of wins without help."""


def best_medals(tallies: Iterable[Tally]) -> dict[date, Medal]:
    medals: dict[str, int] = {}
    for tally in tallies:
        for day, medal in (tally.medals or {}).items():
            if medal > medals.get(day, 0):
                medals[day] = medal
    return {date.fromisoformat(day): Medal(medal) for day, medal in medals.items()}
