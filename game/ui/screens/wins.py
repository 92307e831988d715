"""How a game was won, as the result, the calendar and the history all tell it."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import pairwise

from game.play.counting import RESTART, UNDO, Medal
from game.play.links import Opening
from game.play.store.record import GameRecord
from game.rules.moves import parse_line
from game.rules.position import Position, replay
from game.rules.variants import DEFAULT_VARIANT
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import percent
from game.ui.core.device import Ability, Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Copy, ScreenMessage
from game.ui.widgets.components import button, live_regions, medal
from game.ui.widgets.nodes import Node, el

_SQUARES = 10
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


@lru_cache(4)
def _picture(start: Position, line: str) -> str:
    """A square for each tenth of the game: green if a card was turned, else yellow if one went up."""
    positions = replay(start, parse_line(line))
    marks = [positions[(len(positions) - 1) * part // _SQUARES] for part in range(_SQUARES + 1)]
    return "".join(
        "🟩" if before.hidden != after.hidden else "🟨" if before.foundations != after.foundations else "⬜"
        for before, after in pairwise(marks)
    )


def _share_text(words: Words, device: Device, record: GameRecord, streak: int) -> str:
    """It names no card and no move, so it spoils nothing."""
    assert record.win
    variant, start = record.variant, Opening(record.start(), int(record.deal) if record.deal else None)
    name, fragment = sentences.deal_name(words, record.deal, record.level), start.fragment()
    if record.day:
        name = device.day_name(words.language, date.fromisoformat(record.day))
        fragment = (
            f"#daily={record.day}" if variant == DEFAULT_VARIANT else f"#daily={record.day}&variant={variant}"
        )
    lines = [
        f"{words.variant_names[variant]} · {name}",
        f"{_EMOJI[record.win.medal] if record.is_from_deal else '✔️'} {summary(words, record)}",
        _picture(start.start, record.win.line),
    ]
    if streak > 1:
        lines.append(f"🔥 {words.home_streak(count=streak)}")
    return "\n".join([*lines, device.page_address() + fragment])


def sharing(
    words: Words,
    device: Device,
    message: ScreenMessage | None,
    record: GameRecord,
    streak: int,
    primary: bool = False,
) -> tuple[Node, list[Node]]:
    """The button, and the lines that answer it. Where the browser will not copy, they hold the text."""
    text = _share_text(words, device, record, streak)
    report = message if message and message.about == record.id else None
    lines = live_regions(report and replace(report, about="result"), "result", is_news_unseen=True)
    if report and report.is_fault:
        lines.append(el("textarea", text, readonly=True, rows=4, aria_label=words.share))
    is_copied = report is not None and not report.is_fault
    share = Copy(record.id, text, by_sheet=device.can(Ability.SHARE))
    label = words.result_copied if is_copied else words.share
    icon: Icon = "check" if is_copied else "share-2"
    return button(label, share, primary=primary, icon=icon, id="share-result"), lines
