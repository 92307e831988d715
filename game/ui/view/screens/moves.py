"""Every legal move as a button: the whole game for a screen reader, or for thin strips."""

from game.text import sentences
from game.ui.intents import Play
from game.ui.nodes import Node, el
from game.ui.spots import distinct_moves
from game.ui.state import State
from game.ui.widgets import button


def build(state: State, options: None) -> list[Node]:
    words, position = state.words, state.position
    rows = []
    for move in distinct_moves(position, position.moves()):
        text = sentences.capitalised(sentences.move(words, position, move))
        notes = [words("from_column", column=move.source + 1)]
        if move.size > 1:
            notes.append(words("with_passengers", count=move.size - 1))
        if position.turns_card(move):
            notes.append(words("turns_card"))
        rows.append(
            el("li", button(text, Play(position, move), el("small", ", ".join(notes)), data_move=move))
        )
    return [el("ul", *rows, class_="list") if rows else el("p", words("no_moves"))]
