"""Pasting a position into the companion."""

from game.coach.sight import Sight
from game.play.pasted import read_pasted
from game.rules.errors import InputError
from game.rules.position import replay
from game.text.words import Words
from game.ui.core.intents import OpenCompanion, ScreenMessage
from game.ui.widgets.components import entry, note
from game.ui.widgets.nodes import Node, el


def build(words: Words, variant: str, message: ScreenMessage | None) -> list[Node]:
    def read(text: str) -> OpenCompanion:
        link = read_pasted(text, variant)
        if link.opening:
            return OpenCompanion(str(Sight.of(replay(link.opening.start, link.opening.moves)[-1])))
        if not link.companion:
            raise InputError("link_no_game")
        return OpenCompanion(link.companion)

    field = el(
        "textarea",
        id="companion-text",
        rows=4,
        placeholder=words.companion_example,
        spellcheck="false",
        autofocus=True,
    )
    return [
        entry(words, words.companion_paste_label, field, message, read),
        note(words.companion_paste_help),
    ]
