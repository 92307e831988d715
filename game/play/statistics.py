"""Statistics, worked out from the stored games each time, so that none can count twice."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from game.play.record import SHOWN, GameRecord


class Statistics(NamedTuple):
    played: int
    won: int
    won_unaided: int
    streak: int
    best_streak: int
    best_ms: int | None
    fewest_moves: int | None


def counted(records: Iterable[GameRecord], variant: str, level: str | None = None) -> list[GameRecord]:
    """The games in which the player made a move, oldest first."""
    games = [
        record
        for record in records
        if record.started is not None and record.variant == variant and level in (None, record.level)
    ]
    return sorted(games, key=lambda record: (record.started, record.id))


def summarise(games: list[GameRecord], seated: Container[str]) -> Statistics:
    """Only games from the deal make streaks and records, and one that is still on its table breaks none."""
    from_deal = [record for record in games if record.is_from_deal]
    streak = best_streak = 0
    for record in from_deal:
        if record.win:
            streak += 1
            best_streak = max(best_streak, streak)
        elif record.id not in seated:
            streak = 0
    whole = [record.win for record in from_deal if record.win and SHOWN not in record.win.help]
    return Statistics(
        played=len(games),
        won=sum(record.win is not None for record in games),
        won_unaided=sum(not win.help for win in whole),
        streak=streak,
        best_streak=best_streak,
        best_ms=min((win.ms for win in whole), default=None),
        fewest_moves=min((win.moves for win in whole), default=None),
    )


def days_won(records: Iterable[GameRecord], variant: str) -> set[str]:
    return {record.day for record in counted(records, variant) if record.day and record.win}
