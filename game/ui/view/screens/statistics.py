"""Statistics by variant and difficulty, with a chart and the history of games."""

from typing import NamedTuple

from game.play.record import LEVELS, GameRecord
from game.play.statistics import Statistics, counted, summarise
from game.text import sentences
from game.text.words import Words
from game.ui.intents import Open, Resume, Revisit
from game.ui.names import ModeName, ScreenName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, note, strip, variant_strip

_ALL = "all"
_CHARTED = 30


class Options(NamedTuple):
    variant: str
    level: str = _ALL
    rows: int = 10


def build(state: State, options: Options | None) -> list[Node]:
    words, profile = state.words, state.session.profile
    variant, level, rows = options or Options(state.session.game.record.variant)
    games = counted(profile.games(f"{variant}-"), variant, None if level == _ALL else level)
    levels = {name: words(f"level_{name}") for name in (_ALL, *LEVELS)}
    parts = [
        variant_strip(words, variant, lambda other: Open(ScreenName.STATISTICS, Options(other, level))),
        strip(
            "level",
            words("level"),
            levels,
            level,
            lambda other: Open(ScreenName.STATISTICS, Options(variant, other)),
        ),
        _figures(words, summarise(games, profile.tables()[1].values())),
        note(words("statistics_note")),
    ]
    if games:
        latest = [_history_row(state, record) for record in reversed(games[-rows:])]
        parts += [
            *_chart(words, games[-_CHARTED:]),
            el("h3", words("history")),
            el("ul", *latest, class_="list history"),
        ]
    if len(games) > rows:
        parts.append(
            button(
                words("more"), Open(ScreenName.STATISTICS, Options(variant, level, rows * 3)), id="more-games"
            )
        )
    return parts


def _figures(words: Words, totals: Statistics) -> Node:
    figures = {
        "played": totals.played,
        "won": totals.won,
        "share": f"{totals.won / totals.played:.0%}" if totals.played else "–",
        "unaided": totals.won_unaided,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "best_time": "–" if totals.best_ms is None else sentences.duration(totals.best_ms),
        "fewest_moves": totals.fewest_moves or "–",
    }
    cells = [
        el("div", el("dt", words(f"figure_{name}")), el("dd", str(value), data_stat=name))
        for name, value in figures.items()
    ]
    return el("dl", *cells, class_="figures")


def _chart(words: Words, games: list[GameRecord]) -> list[Node]:
    times = [record.win.ms if record.win else record.ms for record in games]
    bars = [
        el("span", class_=record.win and "won", style=f"--share: {ms / max(*times, 1):.2f}")
        for record, ms in zip(games, times, strict=True)
    ]
    label = words("chart_label", won=sum(record.win is not None for record in games), total=len(games))
    return [el("div", *bars, class_="chart", role="img", aria_label=label), note(words("chart_note"))]


def _history_row(state: State, record: GameRecord) -> Node:
    words, win, device = state.words, record.win, state.device
    result = (
        words("history_won", count=win.moves, time=sentences.duration(win.ms))
        if win
        else words("history_open")
    )
    day = device.format_date(words.language, device.local_date(record.started or 0), dateStyle="medium")
    name = sentences.deal_name(words, record.deal, record.level)
    return el(
        "li",
        el("span", name, el("small", f"{day} · {result}"), class_="wide"),
        button(words("watch"), Revisit(record.id, ModeName.REPLAY)),
        button(words("play_again"), Revisit(record.id))
        if win
        else button(words("continue"), Resume(record.id)),
        class_="row",
    )
