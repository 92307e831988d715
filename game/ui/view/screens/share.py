"""Links to the deal, the position and the whole game. One tap shares or copies each."""

from game.play.links import MAX_LINK_BYTES, Opening
from game.puzzles import kept
from game.ui.device import Ability
from game.ui.icons import Icon
from game.ui.intents import Copy
from game.ui.names import ModeName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import folded, icon_button, item, items, note, report_lines

_ICONS: dict[str, Icon] = {
    "puzzle": "puzzle",
    "deal": "link",
    "game": "play",
    "position": "flag",
    "text": "copy",
}


def build(state: State, options: None) -> list[Node]:
    words, mode, page, report = state.words, state.mode, state.device.page_address(), state.report
    every = {
        "deal": page + mode.opening.fragment(),
        "game": page + mode.whole.fragment(),
        "position": page + Opening(state.position).fragment(),
        "text": str(state.position),
    }
    if mode.name is ModeName.PUZZLE and kept.ID_PREFIX not in mode.fragment():
        every = {"puzzle": page + mode.fragment(), **every}
    if mode.name is ModeName.COMPANION:
        if not mode.is_playable:
            return [note(words.companion_enter_first)]
        del every["deal"], every["game"]  # It knows no face-down card, and so no deal.
    texts = {name: text for name, text in every.items() if len(text) - len(page) <= MAX_LINK_BYTES}
    too_long = [note(words.share_too_long(most=MAX_LINK_BYTES // 1024))] * (texts != every)
    fields = (
        el(
            "div",
            el("label", words.share_names[name], for_=f"share-{name}"),
            el("input", type="text", id=f"share-{name}", value=text, readonly=True),
            class_="field",
        )
        for name, text in texts.items()
    )
    return [
        note(words.share_by_sheet if state.device.can(Ability.SHARE) else words.share_by_copy),
        items(*(_row(state, name, text) for name, text in texts.items())),
        *too_long,
        folded(words.share_fields, *fields, is_open=bool(report and report.is_fault)),
        *report_lines(report and report._replace(about="share"), "share", is_news_unseen=True),
    ]


def _row(state: State, name: str, text: str) -> Node:
    words, report = state.words, state.report
    title, has_sheet = words.share_names[name], name != "text" and state.device.can(Ability.SHARE)
    is_copied = report is not None and report.about == name and not report.is_fault
    copy = icon_button("copy", words.copy_named(name=title), Copy(name, text), id=f"copy-{name}")
    return item(
        title,
        words.copied if is_copied else words.share_notes[name],
        Copy(name, text, by_sheet=has_sheet),
        copy if has_sheet else None,
        icon="check" if is_copied else _ICONS[name],
        tone="good" if is_copied else "accent",
        id=f"send-{name}",
    )
