"""Pasting a position into the companion."""

from game.coach.sight import Sight
from game.play.pasted import read_pasted
from game.rules.errors import InputError
from game.rules.position import replay
from game.ui.intents import Enter
from game.ui.names import ModeName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import entry, note

_EXAMPLE = "yukon | - | 2C | <??> 3C 9H KD 5S JC | …"


def build(state: State, options: None) -> list[Node]:
    words, variant = state.words, state.position.variant.id

    def read(text: str) -> Enter:
        link = read_pasted(text, variant)
        if link.opening:
            return Enter(
                ModeName.COMPANION, str(Sight.of(replay(link.opening.start, link.opening.moves)[-1]))
            )
        if not link.companion:
            raise InputError("link_no_game")
        return Enter(ModeName.COMPANION, link.companion)

    field = el(
        "textarea", id="companion-text", rows=4, placeholder=_EXAMPLE, spellcheck="false", autofocus=True
    )
    return [
        entry(words, words.companion_paste_label, field, state.report, read),
        note(words.companion_paste_help),
    ]
