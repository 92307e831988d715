"""Statistics by variant and difficulty, with a chart and the history of games."""

from game.play.store.record import GAME_LEVELS, GameRecord
from game.play.store.tally import Statistics
from game.text import sentences
from game.text.words import Words
from game.ui.intents import Delete, Open, Resume, Revisit, TakeBranch
from game.ui.lookups import HISTORY_ROWS, Listing, Past, Totals
from game.ui.names import ModeName, ScreenName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, note, report_lines, row, strip, variant_strip

_ALL = "all"
_EVERY_GAME = "*"


def build(state: State, options: Listing | None) -> list[Node]:
    words, findings = state.words, state.findings
    listing = options or Listing(state.session.game.record.variant)
    variant, level = listing.variant, listing.level
    levels = {name: words(f"level_{name}") for name in (_ALL, *GAME_LEVELS)}
    totals, games = findings.latest(Totals), findings.latest(Past) or []
    parts = [
        variant_strip(words, variant, lambda other: _open(Listing(other, level))),
        strip(
            "level",
            words("level"),
            levels,
            level or _ALL,
            lambda other: _open(Listing(variant, _level(other))),
        ),
        _figures(words, totals, is_current=findings.is_current(Totals(variant, level))),
        note(words("statistics_note")),
        *report_lines(state.report, "statistics"),
    ]
    if totals and games:
        rows = [_history_row(state, listing, record) for record in games[:HISTORY_ROWS]]
        parts += [
            *_chart(words, games[::-1]),
            el("h3", words("history")),
            el("ul", *rows, class_="list history"),
        ]
        parts += [_pages(words, listing, totals.played)] if totals.played > HISTORY_ROWS else []
        parts.append(_clearing(words, listing))
    return parts


def _level(name: str) -> str | None:
    return None if name == _ALL else name


def _open(listing: Listing) -> Open:
    return Open(ScreenName.STATISTICS, listing)


def _figures(words: Words, totals: Statistics | None, is_current: bool) -> Node:
    """Until the store answers, the last figures hold the place, but are not named as these."""
    figures: dict[str, object] = dict.fromkeys(
        ("played", "won", "share", "unaided", "streak", "best_streak", "best_time", "fewest_moves")
    )
    if totals:
        best = totals.unaided
        figures |= {
            "played": totals.played,
            "won": totals.won,
            "unaided": best.wins,
            "fewest_moves": best.moves,
        }
        figures |= {"streak": totals.streak, "best_streak": totals.best_streak}
        figures["share"] = f"{totals.won / totals.played:.0%}" if totals.played else None
        figures["best_time"] = None if best.ms is None else sentences.duration(best.ms)
    cells = [
        el(
            "div",
            el("dt", words(f"figure_{name}")),
            el("dd", "–" if value is None else str(value), data_stat=is_current and name),
        )
        for name, value in figures.items()
    ]
    return el("dl", *cells, class_="figures", aria_busy=not is_current and "true")


def _chart(words: Words, games: list[GameRecord]) -> list[Node]:
    times = [record.win.ms if record.win else record.ms for record in games]
    bars = [
        el("span", class_=record.win and "won", style=f"--share: {ms / max(*times, 1):.2f}")
        for record, ms in zip(games, times, strict=True)
    ]
    label = words("chart_label", won=sum(record.win is not None for record in games), total=len(games))
    return [el("div", *bars, class_="bars", role="img", aria_label=label), note(words("chart_note"))]


def _history_row(state: State, listing: Listing, record: GameRecord) -> Node:
    words, win, device = state.words, record.win, state.device
    result = (
        words("history_won", count=win.moves, time=sentences.duration(win.ms))
        if win
        else words("history_open")
    )
    day = device.format_date(words.language, device.local_date(record.started or 0), dateStyle="medium")
    name = sentences.deal_name(words, record.deal, record.level)
    about = el("span", name, el("small", f"{day} · {result}"), class_="wide")
    if listing.doubted == record.id:
        return el("li", about, _confirmation(words, listing, "delete", Delete(record.id)), class_="row")
    buttons = [
        button(words("watch"), Revisit(record.id, ModeName.REPLAY)),
        button(words("play_again"), Revisit(record.id))
        if win
        else button(words("continue"), Resume(record.id)),
        button(words("other_branch"), TakeBranch(record.id)) if record.branches else None,
        button("×", _open(listing._replace(doubted=record.id)), aria_label=words("delete_named", name=name)),
    ]
    return el("li", about, row(*buttons), class_="row")


def _pages(words: Words, listing: Listing, played: int) -> Node:
    def turn(key: str, skip: int) -> Node:
        to = _open(listing._replace(skip=skip, doubted=None))
        return button(words(key), to, id=key, aria_disabled=not 0 <= skip < played and "true")

    turns = (
        turn("later_games", listing.skip - HISTORY_ROWS),
        turn("earlier_games", listing.skip + HISTORY_ROWS),
    )
    return el("div", *turns, class_="tiles")


def _clearing(words: Words, listing: Listing) -> Node:
    if listing.doubted == _EVERY_GAME:
        return _confirmation(words, listing, "clear", Delete(None))
    return button(
        words("clear_statistics"), _open(listing._replace(doubted=_EVERY_GAME)), id="clear-statistics"
    )


def _confirmation(words: Words, listing: Listing, key: str, delete: Delete) -> Node:
    """Keeping comes last, where the finger that asked still is, and has the focus."""
    keep = button(words("keep"), _open(listing._replace(doubted=None)), primary=True, autofocus=True)
    question = el("p", words(f"{key}_question"), id="confirm-question", class_="wide")
    answers = row(button(words(f"{key}_confirm"), delete, id="confirm-delete"), keep)
    return el(
        "div",
        question,
        answers,
        id="confirm",
        class_="row confirm",
        role="group",
        aria_labelledby="confirm-question",
    )
