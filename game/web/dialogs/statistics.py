"""Statistics by variant and difficulty, with a chart and the history of games."""

from functools import partial

from game.play.record import LEVELS, GameRecord
from game.play.statistics import Statistics, counted, summarise
from game.text import sentences
from game.text.words import Words
from game.web.app import App
from game.web.dialogs.dates import format_date, local_date
from game.web.dom import Element
from game.web.widgets import el

_ALL = "all"
_PAGE = 10
_CHARTED = 30


def build(app: App, variant: str | None = None, level: str = _ALL, rows: int = _PAGE) -> list[Element]:
    dialog, words = app.dialog, app.words
    chosen = variant or app.session.game.record.variant
    app.session.save()
    games = counted(app.profile.games(f"{chosen}-"), chosen, None if level == _ALL else level)
    redraw = partial(dialog.open, "statistics", variant=chosen, level=level)
    levels = {name: words(f"level_{name}") for name in (_ALL, *LEVELS)}
    parts = [
        dialog.variant_strip(chosen, lambda other: redraw(variant=other)),
        dialog.strip("level", words("level"), levels, level, lambda other: redraw(level=other)),
        _figures(words, summarise(games, app.profile.tables()[1].values())),
        el("p", words("statistics_note"), class_="note"),
    ]
    if games:
        latest = [_history_row(app, record) for record in reversed(games[-rows:])]
        parts += [
            *_chart(words, games[-_CHARTED:]),
            el("h3", words("history")),
            el("ul", *latest, class_="list history"),
        ]
    if len(games) > rows:
        parts.append(dialog.button(words("more"), partial(redraw, rows=rows * 3), id="more-games"))
    return parts


def _figures(words: Words, totals: Statistics) -> Element:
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
        el("div", el("dt", words(f"figure_{name}")), el("dd", str(value), id=f"figure-{name}"))
        for name, value in figures.items()
    ]
    return el("dl", *cells, class_="figures")


def _chart(words: Words, games: list[GameRecord]) -> list[Element]:
    times = [record.win.ms if record.win else record.ms for record in games]
    bars = [el("span", class_="won" if record.win else None) for record in games]
    for bar, ms in zip(bars, times, strict=True):
        bar.style.setProperty("--share", f"{ms / max(*times, 1):.2f}")
    label = words("chart_label", won=sum(record.win is not None for record in games), total=len(games))
    return [
        el("div", *bars, class_="chart", role="img", aria_label=label),
        el("p", words("chart_note"), class_="note"),
    ]


def _history_row(app: App, record: GameRecord) -> Element:
    dialog, words, win = app.dialog, app.words, record.win
    result = (
        words("history_won", count=win.moves, time=sentences.duration(win.ms))
        if win
        else words("history_open")
    )
    day = format_date(words, local_date(record.started or 0), dateStyle="medium")

    def watch() -> None:
        app.open_game(lambda session: session.revisit(record, with_moves=True))
        app.playback.replay()

    again = partial(app.open_game, lambda session: session.revisit(record, with_moves=False))
    resume = partial(app.open_game, lambda session: session.resume(record.id))
    return el(
        "li",
        el(
            "span",
            sentences.deal_name(words, record.deal, record.level),
            el("small", f"{day} · {result}"),
            class_="wide",
        ),
        dialog.button(words("watch"), watch),
        dialog.button(words("play_again"), again) if win else dialog.button(words("continue"), resume),
        class_="row",
    )
