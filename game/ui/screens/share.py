"""Links to the deal, the position and the whole game. One tap shares or copies each."""

from dataclasses import replace

from game.play.links import MAX_LINK_BYTES, Opening
from game.puzzles import kept
from game.rules.position import replay
from game.text.words import Words
from game.ui.core.device import Ability, Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Copy, ScreenMessage
from game.ui.core.names import ModeName
from game.ui.modes.mode import Mode
from game.ui.widgets.components import folded, icon_button, item, items, live_regions, note
from game.ui.widgets.nodes import Node, el

_ICONS: dict[str, Icon] = {
    "puzzle": "puzzle",
    "deal": "link",
    "game": "play",
    "position": "flag",
    "text": "copy",
}


def build(words: Words, device: Device, mode: Mode, message: ScreenMessage | None) -> list[Node]:
    page, position, has_sheet = device.page_address(), mode.frame.position, device.can(Ability.SHARE)
    whole = mode.whole
    is_won = mode.name is not ModeName.COMPANION and replay(whole.start, whole.moves)[-1].is_won
    every = {
        "deal": page + mode.opening.fragment(),
        "game": page + whole.fragment(is_watched=is_won),
        "position": page + Opening(position).fragment(),
        "text": str(position),
    }
    if mode.name is ModeName.PUZZLE and kept.ID_PREFIX not in mode.fragment():
        every = {"puzzle": page + mode.fragment(), **every}
    notes = words.share_notes
    if mode.name is ModeName.COMPANION:
        notes = notes | {"text": words.companion_share_text}
        if not mode.is_playable:
            return [note(words.companion_enter_first)]
        del every["deal"], every["game"]  # It knows no face-down card, and so no deal.
    texts = {name: text for name, text in every.items() if len(text) - len(page) <= MAX_LINK_BYTES}
    too_long = [note(words.share_too_long(most=MAX_LINK_BYTES // 1024))] if texts != every else []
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
        note(words.share_by_sheet if has_sheet else words.share_by_copy),
        items(
            *(
                _row(words, name, notes[name], text, has_sheet and name != "text", message)
                for name, text in texts.items()
            )
        ),
        *too_long,
        folded(words.share_fields, *fields, is_open=bool(message and message.is_fault)),
        *live_regions(message and replace(message, about="share"), "share", is_news_unseen=True),
    ]


def _row(
    words: Words, name: str, detail: str, text: str, has_sheet: bool, message: ScreenMessage | None
) -> Node:
    title = words.share_names[name]
    is_copied = message is not None and message.about == name and not message.is_fault
    copy = icon_button("copy", words.copy_named(name=title), Copy(name, text), id=f"copy-{name}")
    return item(
        title,
        words.copied if is_copied else detail,
        Copy(name, text, by_sheet=has_sheet),
        copy if has_sheet else None,
        icon="check" if is_copied else _ICONS[name],
        tone="good" if is_copied else "accent",
        id=f"send-{name}",
    )
