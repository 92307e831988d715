"""Statistics by variant and level: totals, records, trends, the commonest mistake, and the history."""

from collections.abc import Sequence

from game.play.counting import Best
from game.play.lookups import PastGames, Totals
from game.play.store.record import GAME_LEVELS
from game.play.summaries import Statistics
from game.puzzles.lessons import LESSONS
from game.text import sentences
from game.text.words import Words
from game.ui.core.device import Device
from game.ui.core.intents import Open, OpenPuzzle, ScreenMessage
from game.ui.core.names import ScreenName
from game.ui.core.screen_options import StatisticsOptions
from game.ui.screens import history
from game.ui.widgets.charts import line_chart
from game.ui.widgets.components import (
    figure,
    figures,
    item,
    items,
    live_regions,
    note,
    section,
    strip,
    variant_strip,
)
from game.ui.widgets.nodes import Node, el
from game.ui.work.lookup_cache import LookupCache

_ALL = "all"
_LEVELS = (_ALL, *GAME_LEVELS)
_SMOOTHING = 10
"""A trend is the mean of so many games, up to each."""
_FEWEST_FOR_A_TREND = 3


def build(
    words: Words,
    device: Device,
    lookups: LookupCache,
    options: StatisticsOptions,
    still_open: list[str],
    message: ScreenMessage | None,
) -> list[Node]:
    variant, level = options.variant, options.level
    levels = {name: words.level_names[name] for name in _LEVELS}
    totals, games = lookups.latest(Totals), lookups.latest(PastGames)

    def choose_level(name: str) -> Open:
        return Open(ScreenName.STATISTICS, StatisticsOptions(variant, None if name == _ALL else name))

    is_current = lookups.of(Totals(variant, level)) is not None
    parts = [
        variant_strip(
            words, variant, lambda other: Open(ScreenName.STATISTICS, StatisticsOptions(other, level))
        ),
        strip("level", words.level, levels, level or _ALL, choose_level, shows_legend=False),
        _totals(words, totals, is_current),
        *live_regions(message, "statistics"),
    ]
    if not (totals and totals.played):
        return [*parts, note(words.statistics_empty)] if totals else parts
    parts += [
        _records(words, totals, is_current),
        *_trends(words, totals),
        *_commonest_mistake(words, totals),
    ]
    if games:
        parts.append(history.build(words, device, options, games, totals.played, still_open, message))
    return parts


def _totals(words: Words, totals: Statistics | None, is_current: bool) -> Node:
    """Until the store answers, the last figures hold the place, but are not named as these."""
    values: dict[str, object] = dict.fromkeys(("played", "won", "share", "streak", "best_streak"), "–")
    if totals:
        values |= {name: getattr(totals, name) for name in values if name != "share"}
        values["share"] = f"{totals.won / totals.played:.0%}" if totals.played else "–"
    cells = (
        figure(str(value), words.figure_names[name], stat=name if is_current else None)
        for name, value in values.items()
    )
    return figures(*cells, is_busy=not is_current)


def _records(words: Words, totals: Statistics, is_current: bool) -> Node:
    def line(label: str, best: Best, prefix: str) -> Node:
        values = {
            "unaided": best.wins,
            "best_time": "–" if best.ms is None else sentences.duration(best.ms),
            "fewest_moves": best.moves or "–",
        }
        cells = (
            el("td", str(value), data_stat=is_current and prefix + name) for name, value in values.items()
        )
        return el("tr", el("th", label, scope="row"), *cells)

    heads = (
        el("th", name, scope="col") for name in (words.records_wins, words.records_time, words.records_moves)
    )
    lines = (
        line(words.records_unaided, totals.unaided, ""),
        line(words.records_gold, totals.gold, "gold_"),
    )
    table = el("table", el("thead", el("tr", el("td"), *heads)), el("tbody", *lines), class_="records")
    return section(words.records, table)


def _trends(words: Words, totals: Statistics) -> list[Node]:
    series = {
        "accuracy": [result.accuracy for result in totals.recent if result.accuracy is not None],
        "wins": [float(result.medal is not None) for result in totals.recent],
    }
    return [
        _trend(words, name, values) for name, values in series.items() if len(values) >= _FEWEST_FOR_A_TREND
    ]


def _trend(words: Words, name: str, values: Sequence[float]) -> Node:
    runs = (values[max(end - _SMOOTHING, 0) : end] for end in range(1, len(values) + 1))
    means = [sum(run) / len(run) for run in runs]
    title, first, last = words.trend_names[name], f"{means[0]:.0%}", f"{means[-1]:.0%}"
    # Accuracies lie close together, so their axis starts at the half where it can.
    low = 0.5 if name == "accuracy" and min(means) >= 0.5 else 0
    chart = line_chart(
        f"trend-{name}",
        words.trend_label(title=title, first=first, last=last, count=len(values)),
        [(mean - low) / (1 - low) for mean in means],
        {len(means) - 1: "good"},
        upward=[f"{share:.0%}" for share in (low, (low + 1) / 2, 1)],
        across=(words.trend_start(count=len(values) - 1), words.trend_end),
    )
    aside = el("span", words.trend_now(share=last, count=min(len(values), _SMOOTHING)), class_="aside")
    return el("section", el("div", el("h3", title), aside, class_="headline"), chart, class_="section")


def _commonest_mistake(words: Words, totals: Statistics) -> list[Node]:
    kind = totals.commonest_mistake
    if kind not in LESSONS:  # None, or one that only a later release knows.
        return []
    detail, lesson = words.mistake_lesson(name=words.lesson_names[kind]), OpenPuzzle(kind)
    link = item(words.mistake_names[kind], detail, lesson, icon="graduation-cap", id="mistake-lesson")
    return [section(words.commonest_mistake, items(link))]
