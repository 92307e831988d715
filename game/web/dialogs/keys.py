"""The sheet of shortcuts."""

from game.web.app import App
from game.web.dom import Element
from game.web.keyboard import LETTERS
from game.web.widgets import el

_PLAY = {
    "keys_move": ["5", "2"],
    "keys_up": ["5", "F"],
    "keys_walk": ["←", "→", "↑", "↓"],
    "keys_tap": ["Enter"],
    "keys_cancel": ["Esc"],
}
_WITH_CONTROL = {"undo": ["Ctrl+Z"], "redo": ["Ctrl+Y"]}


def build(app: App) -> list[Element]:
    rows = dict(_PLAY)
    for letter, action in LETTERS.items():
        rows[action] = [*rows.get(action, _WITH_CONTROL.get(action, [])), letter.upper()]
    cells = []
    for meaning, keys in rows.items():
        caps = [part for key in keys for part in (el("kbd", key), " ")]
        cells += [el("dt", *caps), el("dd", app.words("new_game" if meaning == "new" else meaning))]
    return [el("dl", *cells, class_="keys"), el("p", app.words("keys_note"), class_="note")]
