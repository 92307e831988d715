"""The past games, a page at a time: how each was won, its review, and what else can be done with it."""

from datetime import date

from game.play.lookups import HISTORY_ROWS
from game.play.store.record import GameRecord
from game.text import sentences
from game.text.words import Words
from game.ui.core.device import Device
from game.ui.core.intents import Delete, Open, Resume, Revisit, TakeBranch
from game.ui.core.names import ModeName, ScreenName
from game.ui.core.screen_options import StatisticsOptions
from game.ui.screens import wins
from game.ui.widgets.components import actions, button, icon_button, items, medal, section
from game.ui.widgets.nodes import Node, el

_EVERY_GAME = "*"


def build(
    words: Words, device: Device, options: StatisticsOptions, games: list[GameRecord], played: int
) -> Node:
    rows = items(*(_row(words, device, options, record) for record in games))
    pages = _pages(words, options, played) if played > HISTORY_ROWS else None
    return el("div", section(words.history, rows, pages, _clear_all(words, options)), class_="history")


def _open(options: StatisticsOptions, opened: str | None = None, to_delete: str | None = None) -> Open:
    return Open(ScreenName.STATISTICS, options._replace(opened=opened, to_delete=to_delete))


def _row(words: Words, device: Device, options: StatisticsOptions, record: GameRecord) -> Node:
    day = date.fromisoformat(record.day) if record.day else device.local_date(record.started or 0)
    name = words.daily if record.day else sentences.deal_name(words, record.deal, record.level)
    style = {"day": "numeric", "month": "short"} | (
        {} if day.year == device.today().year else {"year": "2-digit"}
    )
    when = el("small", " ", device.format_date(words.language, day, **style))
    manner = wins.manner(words, record)
    lines = sentences.capitalised(manner), wins.summary(words, record)
    text = el("span", el("span", name, when), *(el("small", " ", line) for line in lines if line))
    sign = wins.medal_of(words, record) or medal(None, manner, "✓" if record.win else "–")
    review = el(
        "button",
        el("span", sign, aria_hidden="true"),
        text,
        el("span", " ", words.next_review, class_="unseen"),
        on=Revisit(record.id, ModeName.REVIEW),
        type="button",
        class_="item",
        id=f"review-{record.id}",
    )
    is_open = options.opened == record.id
    fold = _open(options, None if is_open else record.id)
    more = icon_button("ellipsis", words.more_named(name=name), fold, id=f"more-{record.id}")
    more = more._replace(attributes=more.attributes | {"aria-expanded": str(is_open).lower()})
    return el("li", review, more, _choices(words, options, record) if is_open else None)


def _choices(words: Words, options: StatisticsOptions, record: GameRecord) -> Node:
    if options.to_delete == record.id:
        return _confirmation(words, options, words.delete_question, words.delete_confirm, Delete(record.id))
    go_on = (words.play_again, Revisit(record.id)) if record.win else (words.continue_game, Resume(record.id))
    return actions(
        button(words.other_branch, TakeBranch(record.id)) if record.branches else None,
        button(words.next_review, Revisit(record.id, ModeName.REVIEW)),
        button(words.watch, Revisit(record.id, ModeName.REPLAY)),
        button(*go_on),
        button(words.delete_confirm, _open(options, record.id, record.id), id="delete-game"),
    )


def _pages(words: Words, options: StatisticsOptions, played: int) -> Node:
    def turn(name: str, label: str, skip: int) -> Node:
        to = Open(ScreenName.STATISTICS, StatisticsOptions(options.variant, options.level, skip))
        return button(label, to, id=name, enabled=0 <= skip < played)

    skip = options.skip
    return actions(
        turn("later_games", words.later_games, skip - HISTORY_ROWS),
        turn("earlier_games", words.earlier_games, skip + HISTORY_ROWS),
    )


def _clear_all(words: Words, options: StatisticsOptions) -> Node:
    if options.to_delete == _EVERY_GAME:
        return _confirmation(words, options, words.clear_question, words.clear_confirm, Delete(None))
    ask = _open(options, to_delete=_EVERY_GAME)
    return button(words.clear_statistics, ask, id="clear-statistics", class_="quiet")


def _confirmation(
    words: Words, options: StatisticsOptions, question: str, confirm: str, delete: Delete
) -> Node:
    """Keeping comes last, where the finger that asked still is, and has the focus."""
    keep = button(words.keep, _open(options, options.opened), primary=True, autofocus=True)
    return el(
        "div",
        el("p", question, id="confirm-question"),
        actions(button(confirm, delete, id="confirm-delete"), keep),
        id="confirm",
        class_="section confirm",
        role="group",
        aria_labelledby="confirm-question",
    )
