"""What a screen can be opened on."""

from datetime import date
from typing import NamedTuple, TypeAlias


class StatisticsOptions(NamedTuple):
    variant: str
    level: str | None = None
    skip: int = 0
    opened: str | None = None
    """The game whose choices are unfolded."""
    to_delete: str | None = None
    """What the player has asked to delete, and not yet confirmed."""


class CalendarOptions(NamedTuple):
    variant: str
    first_day: date
    chosen: date | None = None
    """The day whose result is in view, if not today."""


ScreenOptions: TypeAlias = StatisticsOptions | CalendarOptions | None


def statistics_options(options: ScreenOptions, variant: str) -> StatisticsOptions:
    """With none given, a screen opens on ``variant``."""
    return options if isinstance(options, StatisticsOptions) else StatisticsOptions(variant)


def calendar_options(options: ScreenOptions, variant: str, today: date) -> CalendarOptions:
    return options if isinstance(options, CalendarOptions) else CalendarOptions(variant, today.replace(day=1))
