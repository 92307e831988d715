"""Choosing a game: the variant, the difficulty, a deal by number, or a pasted position."""

from game.play.links import Link, Opening
from game.play.pasted import read_pasted
from game.play.settings import OPTIONS
from game.rules.deals import parse_deal_number
from game.ui.intents import Act, Choose, Follow, Intent, SwitchVariant
from game.ui.names import Action
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, entry, note, strip, variant_strip

_EXAMPLE = "yukon | AH 2S | 7S | <2C> KD 4H | - | …"


def build(state: State, options: None) -> list[Node]:
    words, session = state.words, state.session
    variant, level = session.game.record.variant, str(session.profile.settings["level"])

    def by_number(text: str) -> Intent:
        return Follow(Link(Opening.of_deal(variant, parse_deal_number(text))))

    def pasted(text: str) -> Intent:
        return Follow(read_pasted(text, variant))

    levels = {str(name): words(f"level_{name}") for name in OPTIONS["level"]}
    number = el("input", type="text", id="deal-number", autocomplete="off")
    position = el(
        "textarea", id="position-text", rows=2, placeholder=_EXAMPLE, spellcheck="false", class_="wide"
    )
    return [
        variant_strip(words, variant, SwitchVariant),
        note(words(f"variant_note_{variant}")),
        strip("level", words("level"), levels, level, lambda chosen: Choose("level", chosen)),
        note(words(f"level_note_{level}")),
        button(words("new_game"), Act(Action.NEW), primary=True, id="deal-new"),
        entry(words, words("deal_number"), number, state.report, by_number),
        note(words("deal_number_note")),
        entry(words, words("paste_position"), position, state.report, pasted),
        note(words("position_help")),
    ]
