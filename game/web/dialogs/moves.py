"""Every legal move as a button: the whole game for a screen reader, or for thin strips."""

from game.play.choices import distinct_moves
from game.rules.moves import Move
from game.text import sentences
from game.web.app import App
from game.web.dom import Element
from game.web.widgets import el


def build(app: App) -> list[Element]:
    dialog, words, position = app.dialog, app.words, app.position
    rows = []
    for move in distinct_moves(position, position.moves()):
        text = sentences.capitalised(sentences.move(words, position, move))
        notes = [words("from_column", column=move.source + 1)]
        if move.size > 1:
            notes.append(words("with_passengers", count=move.size - 1))
        if position.turns_card(move):
            notes.append(words("turns_card"))
        play = dialog.closing(_play_if_unchanged, app, app.revision, move)
        rows.append(el("li", dialog.button(text, play, el("small", ", ".join(notes)), data_move=str(move))))
    return [el("ul", *rows, class_="list") if rows else el("p", words("no_moves"))]


def _play_if_unchanged(app: App, revision: int, move: Move) -> None:
    """Another tab may have moved while the list was open."""
    if app.revision == revision:
        app.play(move)
