"""Every legal move as a button: the whole game for a screen reader, or for thin strips."""

from game.rules.moves import FOUNDATION
from game.text import sentences
from game.ui.intents import Play
from game.ui.nodes import Node, el
from game.ui.spots import distinct_moves
from game.ui.state import State
from game.ui.widgets import badge, item, items


def build(state: State, options: None) -> list[Node]:
    words, position = state.words, state.position
    rows = []
    for move in distinct_moves(position, position.moves() if state.mode.is_playable else []):
        text = sentences.capitalised(sentences.move(words, position, move))
        notes = [words.from_column(column=move.source + 1)]
        if move.target != FOUNDATION:
            notes[0] += " " + words.into_column(column=move.target + 1)
        if move.size > 1:
            notes.append(words.with_passengers(count=move.size - 1))
        if turns := position.turns_card(move):
            notes.append(words.turns_card)
        sign = badge("", "eye") if turns else None
        rows.append(item(text, ", ".join(notes), Play(position, move), sign, data_move=move))
    return [items(*rows) if rows else el("p", words.no_moves)]
