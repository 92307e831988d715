"""The past games, a page at a time: how each was won, its review, and what else can be done with it."""

from collections.abc import Container
from dataclasses import replace
from datetime import date

from game.play.links import MAX_LINK_BYTES, fragment_of
from game.play.lookups import HISTORY_ROWS
from game.play.store.record import GameRecord
from game.text import sentences
from game.text.words import Words
from game.ui.core.device import Ability, Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Copy, Delete, Intent, Open, Resume, Revisit, ScreenMessage
from game.ui.core.names import ModeName, ScreenName
from game.ui.core.screen_options import StatisticsOptions
from game.ui.screens import wins
from game.ui.widgets.components import actions, button, icon_button, items, live_regions, medal, note, section
from game.ui.widgets.nodes import Node, el

_EVERY_GAME = "*"


def build(
    words: Words,
    device: Device,
    options: StatisticsOptions,
    games: list[GameRecord],
    played: int,
    still_open: Container[str],
    message: ScreenMessage | None,
) -> Node:
    rows = items(*(_row(words, device, options, each, each.id in still_open, message) for each in games))
    pages = _pages(words, options, played) if played > HISTORY_ROWS else None
    report = message if message and any(message.about == _link_id(each) for each in games) else None
    reports = live_regions(report and replace(report, about="history"), "history", is_news_unseen=True)
    listing = section(words.history, rows, *reports, pages, _clear_all(words, options))
    return el("div", listing, class_="history")


def _open(options: StatisticsOptions, opened: str | None = None, to_delete: str | None = None) -> Open:
    return Open(ScreenName.STATISTICS, options._replace(opened=opened, to_delete=to_delete))


def _row(
    words: Words,
    device: Device,
    options: StatisticsOptions,
    record: GameRecord,
    is_still_open: bool,
    message: ScreenMessage | None,
) -> Node:
    """A tap opens the review. That is help, so where a medal is at stake it first unfolds the row."""
    day = date.fromisoformat(record.day) if record.day else device.local_date(record.started or 0)
    name = words.daily if record.day else sentences.deal_name(words, record.deal, record.level)
    when = el("small", " ", device.day_name(words.language, day))
    manner = words.manner_in_play if is_still_open and not record.win else wins.manner(words, record)
    asks_first = record.has_medal_at_stake and (is_still_open or record.day is not None)
    warning = words.review_is_help if record.has_medal_at_stake and not asks_first else ""
    lines = sentences.capitalised(manner), wins.summary(words, record), warning
    is_open = options.opened == record.id
    fold = _open(options, None if is_open else record.id)
    text = el("span", el("span", name, when), *(el("small", " ", line) for line in lines if line))
    sign = wins.medal_of(words, record) or medal(None, manner, "✓" if record.win else "–")
    review = el(
        "button",
        el("span", sign, aria_hidden="true"),
        text,
        None if asks_first else el("span", " ", words.next_review, class_="unseen"),
        on=fold if asks_first else Revisit(record.id, ModeName.REVIEW),
        type="button",
        class_="item",
        id=f"review-{record.id}",
    )
    more = icon_button("ellipsis", words.more_named(name=name), fold, id=f"more-{record.id}")
    more = more._replace(attributes=more.attributes | {"aria-expanded": str(is_open).lower()})
    share, by_hand = _share(words, device, record, name, message)
    return el("li", review, share, more, by_hand, *(_choices(words, options, record) if is_open else ()))


def _link_id(record: GameRecord) -> str:
    return f"share-{record.id}"


def _share(
    words: Words, device: Device, record: GameRecord, name: str, message: ScreenMessage | None
) -> tuple[Node, Node | None]:
    """The button, and the link itself where the browser would not copy it. A win is shared as a replay."""
    start = int(record.deal) if record.deal else record.position or ""
    fragment = fragment_of(record.variant, start, record.line(), is_watched=record.win is not None)
    link, about = device.page_address() + fragment, _link_id(record)
    report = message if message and message.about == about else None
    copy: Intent = Copy(about, link, by_sheet=device.can(Ability.SHARE))
    if len(fragment) > MAX_LINK_BYTES:
        copy = ScreenMessage(about, words.share_too_long(most=MAX_LINK_BYTES // 1024), is_fault=True)
    icon: Icon = "check" if report and not report.is_fault else "share-2"
    by_hand = el("input", type="text", value=link, readonly=True, aria_label=words.share)
    is_by_hand = report and report.is_fault and isinstance(copy, Copy)
    return icon_button(icon, words.share_named(name=name), copy, id=about), by_hand if is_by_hand else None


def _choices(words: Words, options: StatisticsOptions, record: GameRecord) -> list[Node]:
    if options.to_delete == record.id:
        return [_confirmation(words, options, words.delete_question, words.delete_confirm, Delete(record.id))]
    go_on = (words.play_again, Revisit(record.id)) if record.win else (words.continue_game, Resume(record.id))
    buttons = actions(
        button(*go_on),
        button(words.next_review, Revisit(record.id, ModeName.REVIEW)),
        button(words.watch, Revisit(record.id, ModeName.REPLAY)),
        button(words.delete_confirm, _open(options, record.id, record.id), id="delete-game"),
    )
    return [note(words.review_costs_medal), buttons] if record.has_medal_at_stake else [buttons]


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
