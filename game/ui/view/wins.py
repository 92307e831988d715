"""How a game was won, as the result, the calendar and the history all tell it."""

from datetime import date

from game.play.store.record import GameRecord, Medal
from game.rules.variants import DEFAULT_VARIANT
from game.text import sentences
from game.text.words import Words
from game.ui.coaching import percent
from game.ui.device import Ability
from game.ui.icons import Icon
from game.ui.intents import Copy
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, medal, report_lines

_EMOJI = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


def metal(won: Medal) -> str:
    return won.name.lower()


def medal_of(words: Words, record: GameRecord) -> Node | None:
    """Only a game won from its deal has one."""
    if not (record.win and record.is_from_deal):
        return None
    return medal(name := metal(record.win.medal), words.medal_names[name])


def manner(words: Words, record: GameRecord) -> str:
    """Of a win from before undo was recorded, it says no more than is known."""
    win = record.win
    if win is None:
        return words.manner_open
    if not record.is_from_deal:
        return words.manner_set
    if win.medal is not Medal.SILVER:
        return words.manner_gold if win.medal is Medal.GOLD else words.manner_bronze
    return words.manner_undo if win.undo else words.manner_restart if win.restart else words.manner_unaided


def summary(words: Words, record: GameRecord) -> str:
    """The time, the moves and the accuracy, as far as the game has them."""
    win = record.win
    parts = [sentences.duration(win.ms), words.move_count(count=win.moves)] if win else []
    if record.rating:
        parts.append(words.accuracy_of(share=percent(record.rating.accuracy)))
    return " · ".join(parts)


def _share_text(state: State, record: GameRecord, day: date, streak: int) -> str:
    """It names no card and no move, so it spoils nothing."""
    words, variant = state.words, record.variant
    assert record.win
    link = f"{state.device.page_address()}#daily={day}" + f"&variant={variant}" * (variant != DEFAULT_VARIANT)
    lines = [
        f"{words.variant_names[variant]} · {sentences.day_name(words, day)} {day.year}",
        f"{_EMOJI[record.win.medal]} {summary(words, record)}",
        *[f"🔥 {words.home_streak(count=streak)}"] * (streak > 1),
        link,
    ]
    return "\n".join(lines)


def sharing(
    state: State, record: GameRecord, day: date, streak: int, primary: bool = False
) -> tuple[Node, list[Node]]:
    """The button, and the lines that answer it. Where the browser will not copy, they hold the text."""
    words, text = state.words, _share_text(state, record, day, streak)
    report = state.report if state.report and state.report.about == record.id else None
    lines = report_lines(report and report._replace(about="result"), "result", is_news_unseen=True)
    if report and report.is_fault:
        lines.append(el("textarea", text, readonly=True, rows=4, aria_label=words.share))
    is_copied = report is not None and not report.is_fault
    share = Copy(record.id, text, by_sheet=state.device.can(Ability.SHARE))
    label = words.result_copied if is_copied else words.share
    icon: Icon = "check" if is_copied else "share-2"
    return button(label, share, primary=primary, icon=icon, id="share-result"), lines
