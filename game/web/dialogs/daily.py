"""The daily deal, and the calendar of days won."""

from datetime import date, timedelta
from functools import partial

from game.play.statistics import days_won
from game.web.app import App
from game.web.dialogs.dates import format_date, today
from game.web.dom import Element
from game.web.widgets import el


def build(app: App, variant: str | None = None, month: date | None = None) -> list[Element]:
    dialog, words, now = app.dialog, app.words, today()
    chosen = variant or app.session.game.record.variant
    first = month or now.replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    won = days_won(app.profile.games(f"{chosen}-"), chosen)
    earliest = min(app.catalogue.first_day, now)

    def play(day: date) -> None:
        app.open_game(lambda session: session.open_daily(chosen, day))

    def day_button(day: date) -> Element:
        is_won, name = day.isoformat() in won, format_date(words, day, dateStyle="long")
        return dialog.button(
            str(day.day),
            partial(play, day),
            primary=is_won,
            aria_label=words("day_won", day=name) if is_won else name,
            aria_current="date" if day == now else None,
            disabled=None if earliest <= day <= now else "",
        )

    def turn(sign: str, key: str, to: date, is_there: bool) -> Element:
        show = partial(dialog.open, "daily", variant=chosen, month=to.replace(day=1))
        return dialog.button(sign, show, id=key, aria_label=words(key), disabled=None if is_there else "")

    monday = first - timedelta(first.weekday())
    weekdays = [el("small", format_date(words, monday + timedelta(day), weekday="short")) for day in range(7)]
    days = [day_button(first + timedelta(day)) for day in range((following - first).days)]
    return [
        dialog.variant_strip(chosen, lambda other: dialog.open("daily", variant=other, month=first)),
        dialog.button(words("play_today"), partial(play, now), primary=True, id="play-today"),
        el(
            "div",
            turn("‹", "earlier_month", first - timedelta(1), first > earliest),
            el("span", format_date(words, first, month="long", year="numeric"), class_="wide month"),
            turn("›", "later_month", following, following <= now),
            class_="row",
        ),
        el("div", *weekdays, *(el("span") for _ in range(first.weekday())), *days, class_="calendar"),
        el("p", words("daily_note", count=len(won)), class_="note"),
    ]
