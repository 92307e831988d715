"""Links to the deal, the position and the whole game."""

from game.play.links import MAX_LINK_BYTES, Opening
from game.ui.intents import Copy
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, note, report_lines, row


def build(state: State, options: None) -> list[Node]:
    words, mode, page = state.words, state.mode, state.device.page_address()
    texts = {
        "deal": page + mode.opening.fragment(),
        "position": page + Opening(state.position).fragment(),
        "game": page + mode.opening._replace(moves=tuple(mode.line())).fragment(),
        "text": str(state.position),
    }
    rows = []
    for name, text in texts.items():
        if len(text) - len(page) > MAX_LINK_BYTES:
            rows.append(note(words("share_too_long", most=MAX_LINK_BYTES // 1024)))
            continue
        field = el("input", type="text", id=f"share-{name}", value=text, readonly=True)
        copy = button(words("copy"), Copy("share", text))
        rows.append(
            el(
                "div",
                el("label", words(f"share_{name}"), for_=f"share-{name}"),
                row(field, copy),
                class_="field",
            )
        )
    return [*rows, *report_lines(state.report, "share"), note(words("share_note"))]
