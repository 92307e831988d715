"""How a game was won, as the result, the calendar and the history all tell it."""

from dataclasses import replace
from datetime import date

from game.play.counting import RESTART, UNDO, Medal
from game.play.store.record import GameRecord
from game.rules.variants import DEFAULT_VARIANT
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import percent
from game.ui.core.device import Ability, Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Copy, ScreenMessage
from game.ui.widgets.components import button, live_regions, medal
from game.ui.widgets.nodes import Node, el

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
    if UNDO in win.used:
        return words.manner_undo
    return words.manner_restart if RESTART in win.used else words.manner_unaided


def summary(words: Words, record: GameRecord) -> str:
    """The time, the moves and the accuracy, as far as the game has them."""
    win = record.win
    parts = [sentences.duration(win.ms), words.move_count(count=win.moves)] if win else []
    if record.rating and record.rating.accuracy is not None:
        parts.append(words.accuracy_of(share=percent(record.rating.accuracy)))
    return " · ".join(parts)


def _share_text(words: Words, page: str, record: GameRecord, day: date, streak: int) -> str:
    """It names no card and no move, so it spoils nothing."""
    variant = record.variant
    assert record.win
    lines = [
        f"{words.variant_names[variant]} · {sentences.day_name(words, day)} {day.year}",
        f"{_EMOJI[record.win.medal]} {summary(words, record)}",
    ]
    if streak > 1:
        lines.append(f"🔥 {words.home_streak(count=streak)}")
    link = f"{page}#daily={day}"
    return "\n".join([*lines, link if variant == DEFAULT_VARIANT else f"{link}&variant={variant}"])


def sharing(
    words: Words,
    device: Device,
    message: ScreenMessage | None,
    record: GameRecord,
    day: date,
    streak: int,
    primary: bool = False,
) -> tuple[Node, list[Node]]:
    """The button, and the lines that answer it. Where the browser will not copy, they hold the text."""
    text = _share_text(words, device.page_address(), record, day, streak)
    report = message if message and message.about == record.id else None
    lines = live_regions(report and replace(report, about="result"), "result", is_news_unseen=True)
    if report and report.is_fault:
        lines.append(el("textarea", text, readonly=True, rows=4, aria_label=words.share))
    is_copied = report is not None and not report.is_fault
    share = Copy(record.id, text, by_sheet=device.can(Ability.SHARE))
    label = words.result_copied if is_copied else words.share
    icon: Icon = "check" if is_copied else "share-2"
    return button(label, share, primary=primary, icon=icon, id="share-result"), lines
