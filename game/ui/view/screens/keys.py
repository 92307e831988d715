"""The sheet of shortcuts."""

from game.ui.nodes import Node, el
from game.ui.shortcuts import LETTERS
from game.ui.state import State
from game.ui.widgets import note

_PLAY = {
    "keys_move": ["5", "2"],
    "keys_up": ["5", "F"],
    "keys_walk": ["←", "→", "↑", "↓"],
    "keys_tap": ["Enter"],
    "keys_cancel": ["Esc"],
}
_WITH_CONTROL = {"undo": ["Ctrl+Z"], "redo": ["Ctrl+Y"]}


def build(state: State, options: None) -> list[Node]:
    rows = dict(_PLAY)
    for letter, meant in LETTERS.items():
        rows[meant] = [*rows.get(meant, _WITH_CONTROL.get(meant, [])), letter.upper()]
    cells = []
    for meaning, keys in rows.items():
        caps = [part for key in keys for part in (el("kbd", key), " ")]
        cells += [el("dt", *caps), el("dd", state.words("new_game" if meaning == "new" else meaning))]
    return [el("dl", *cells, class_="keys"), note(state.words("keys_note"))]
