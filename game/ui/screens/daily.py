"""The daily deal: today's, the streak of days, and a month of medals to complete."""

from collections.abc import Mapping
from datetime import date, timedelta

from game.play.catalogue import Catalogue
from game.play.counting import Medal
from game.play.lookups import DayGames, DaysBegun, Medals
from game.play.store.record import GameRecord
from game.play.summaries import day_streak
from game.text import sentences
from game.text.words import Words
from game.ui.core.device import Device
from game.ui.core.intents import Open, OpenDaily, Revisit, ScreenMessage
from game.ui.core.names import ScreenName
from game.ui.core.screen_options import CalendarOptions
from game.ui.screens import wins
from game.ui.widgets.components import (
    actions,
    badge,
    button,
    headline,
    icon_button,
    medal,
    meter,
    note,
    variant_strip,
)
from game.ui.widgets.nodes import Node, el
from game.ui.work.lookup_cache import LookupCache


def build(
    words: Words,
    device: Device,
    catalogue: Catalogue,
    lookups: LookupCache,
    month: CalendarOptions,
    message: ScreenMessage | None,
) -> list[Node]:
    day, variant = month.chosen or device.today(), month.variant
    games = lookups.of(DayGames(variant, catalogue.dailies(variant, day), day))
    game, rating = games[0] if games else None, catalogue.daily_rating(variant, day)
    begun = lookups.of(DaysBegun(variant)) or set()
    found = lookups.of(Medals(month.variant))
    medals = found or {}
    return [
        variant_strip(words, month.variant, lambda other: _open(CalendarOptions(other, month.first_day))),
        _day(words, device, variant, day, game, rating, day_streak(medals, day), message),
        el(
            "section",
            *_month(words, device, catalogue.first_day, month, medals, begun),
            class_="section month",
            aria_busy=found is None and "true",
        ),
    ]


def _open(month: CalendarOptions) -> Open:
    return Open(ScreenName.DAILY, month)


def _day(
    words: Words,
    device: Device,
    variant: str,
    day: date,
    game: GameRecord | None,
    rating: str | None,
    streak: int,
    message: ScreenMessage | None,
) -> Node:
    flame = badge(words.home_streak(count=streak), "flame") if streak else ""
    title = headline(device.day_name(words.language, day), aside=flame)
    if not (game and game.win):
        label = words.continue_game if game else words.play_today
        parts = [note(words.rating_notes[rating]) if rating else None]
        parts.append(
            button(
                label,
                OpenDaily(variant, None if day == device.today() else day),
                primary=True,
                icon="play",
                id="play-today",
            )
        )
        return el("section", title, *parts, class_="section day")
    share, answer = wins.sharing(words, device, message, game, streak, primary=True)
    how = el(
        "p", sentences.capitalised(wins.manner(words, game)), el("small", " ", wins.summary(words, game))
    )
    result = el("div", wins.medal_of(words, game), how, class_="row")
    again = button(words.play_again, Revisit(game.id), id="play-today")
    return el("section", title, result, *answer, actions(share, again), class_="section day")


def _month(
    words: Words,
    device: Device,
    first_day: date,
    month: CalendarOptions,
    medals: Mapping[date, Medal],
    begun: set[date],
) -> list[Node]:
    today, (variant, first, chosen) = device.today(), month
    following = (first + timedelta(31)).replace(day=1)
    earliest = min(first_day, today)
    days = [first + timedelta(day) for day in range((following - first).days)]
    won = sum(day in medals for day in days)

    def worded(day: date, **style: str) -> str:
        return device.format_date(words.language, day, **style)

    def day_button(day: date) -> Node:
        metal = wins.metal(medals[day]) if day in medals else None
        name = device.day_name(words.language, day)
        is_open = earliest <= day <= today
        about = words.medal_names[metal] if metal else words.day_begun if day in begun else ""
        return el(
            "button",
            el("span", medal(metal, about) if metal else None, el("span", str(day.day)), aria_hidden="true"),
            on=_open(month._replace(chosen=day)) if metal else OpenDaily(variant, day),
            type="button",
            id=f"day-{day}",
            aria_label=f"{name}, {about}" if about else name,
            aria_current=day == today and "date",
            aria_pressed=metal and str(day == chosen).lower(),
            data_begun=not metal and day in begun,
            disabled=not is_open,
        )

    monday = first - timedelta(first.weekday())
    weekdays = [el("small", worded(monday + timedelta(day), weekday="short")) for day in range(7)]
    gaps = [el("span")] * first.weekday()
    earlier, later = (
        _open(CalendarOptions(variant, day.replace(day=1))) for day in (first - timedelta(1), following)
    )
    progress = words.month_complete if won == len(days) else words.month_won(won=won, total=len(days))
    legend = (
        el("span", medal(metal, words.medal_names[metal]), words.medal_conditions[metal])
        for metal in map(wins.metal, reversed(Medal))
    )
    return [
        el(
            "div",
            icon_button(
                "chevron-left",
                words.earlier_month,
                earlier,
                False,
                first > earliest,
                "earlier_month",
                repeats=True,
            ),
            el(
                "h3",
                sentences.month_name(words, first),
                el("small", " ", progress, id="month-won"),
                class_="wide",
                aria_live="polite",
            ),
            icon_button(
                "chevron-right",
                words.later_month,
                later,
                False,
                following <= today,
                "later_month",
                repeats=True,
            ),
            class_="row",
        ),
        meter(won / len(days), progress),
        el("div", *weekdays, *gaps, *map(day_button, days), class_="calendar"),
        el("div", *legend, class_="legend"),
    ]
