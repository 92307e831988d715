"""Every legal move as a button: the whole game for a screen reader, or for thin strips."""

from game.rules.position import Position
from game.text import sentences
from game.text.words import Words
from game.ui.core.intents import Play
from game.ui.core.spots import distinct_moves
from game.ui.widgets.components import badge, item, items
from game.ui.widgets.nodes import Node, el


def build(words: Words, position: Position, is_playable: bool) -> list[Node]:
    rows = []
    for move in distinct_moves(position, position.moves() if is_playable else []):
        text = sentences.capitalised(sentences.move(words, position, move, names_column=True))
        notes = [] if sentences.names_source(position, move) else [words.from_column(column=move.source + 1)]
        if move.size > 1:
            notes.append(words.with_passengers(count=move.size - 1))
        if turns := position.turns_card(move):
            notes.append(words.turns_card)
        sign = badge("", "eye") if turns else None
        rows.append(item(text, ", ".join(notes), Play(position, move), sign, data_move=move))
    return [items(*rows) if rows else el("p", words.no_moves)]
