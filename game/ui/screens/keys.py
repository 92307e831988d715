"""The sheet of shortcuts."""

from game.text.words import Words
from game.ui.input.shortcuts import LETTERS
from game.ui.widgets.components import note
from game.ui.widgets.nodes import Node, el

_WITH_CONTROL = {"undo": ["Ctrl+Z"], "redo": ["Ctrl+Y"]}


def build(words: Words) -> list[Node]:
    rows = {
        words.keys_move: ["5", "2"],
        words.keys_up: ["5", "F"],
        words.keys_walk: ["←", "→", "↑", "↓"],
        words.keys_tap: ["Enter"],
        words.keys_cancel: ["Esc"],
    }
    review = {words.keys_review_steps: ["←", "→", "Home", "End"], words.keys_review_mistakes: ["J", "K"]}
    names = words.action_names | words.screen_names
    for letter, meant in LETTERS.items():
        rows[names[meant]] = [*rows.get(names[meant], _WITH_CONTROL.get(meant, [])), letter.upper()]
    cells = []
    for meaning, keys in (rows | review).items():
        caps = [part for key in keys for part in (el("kbd", key), " ")]
        cells += [el("dt", *caps), el("dd", meaning)]
    return [el("dl", *cells, class_="keys"), note(words.keys_note)]
