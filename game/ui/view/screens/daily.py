"""The daily deal, and the calendar of days won."""

from datetime import date, timedelta

from game.ui.intents import Open, OpenDaily
from game.ui.lookups import Medals, Month
from game.ui.names import ScreenName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, note, row, variant_strip


def build(state: State, options: Month | None) -> list[Node]:
    words, today = state.words, state.today
    variant, first = options or Month(state.session.game.record.variant, today.replace(day=1))
    following = (first + timedelta(31)).replace(day=1)
    medals = state.findings.of(Medals(variant))
    won = medals or {}
    earliest = min(state.session.catalogue.first_day, today)

    def worded(day: date, **style: str) -> str:
        return state.device.format_date(words.language, day, **style)

    def day_button(day: date) -> Node:
        is_won, name = day in won, worded(day, dateStyle="long")
        return button(
            str(day.day),
            OpenDaily(variant, day),
            primary=is_won,
            aria_label=words("day_won", day=name) if is_won else name,
            aria_current=day == today and "date",
            disabled=not earliest <= day <= today,
        )

    def turn(sign: str, key: str, to: date, is_there: bool) -> Node:
        # Not disabled outright, which would drop the focus.
        show = Open(ScreenName.DAILY, Month(variant, to.replace(day=1)))
        return button(sign, show, id=key, aria_label=words(key), aria_disabled=not is_there and "true")

    monday = first - timedelta(first.weekday())
    weekdays = [el("small", worded(monday + timedelta(day), weekday="short")) for day in range(7)]
    days = [day_button(first + timedelta(day)) for day in range((following - first).days)]
    return [
        variant_strip(words, variant, lambda other: Open(ScreenName.DAILY, Month(other, first))),
        button(words("play_today"), OpenDaily(variant), primary=True, id="play-today"),
        row(
            turn("‹", "earlier_month", first - timedelta(1), first > earliest),
            el("span", worded(first, month="long", year="numeric"), class_="wide month"),
            turn("›", "later_month", following, following <= today),
        ),
        el(
            "div",
            *weekdays,
            *(el("span") for _ in range(first.weekday())),
            *days,
            class_="calendar",
            aria_busy=medals is None and "true",
        ),
        note(words("daily_note", count=len(won))),
    ]
