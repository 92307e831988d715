"""Choosing a game: the variant, the difficulty, a deal by number, or a pasted position."""

from game.play.links import Link, Opening
from game.play.pasted import read_pasted
from game.rules.deals import parse_deal_number
from game.text.words import Words
from game.ui.core.intents import Act, Follow, Intent, ScreenMessage
from game.ui.core.names import Action
from game.ui.screens.choices import level_choice, variant_choice
from game.ui.widgets.components import button, entry, folded, note
from game.ui.widgets.nodes import Node, el

_EXAMPLE = "yukon | AH 2S | 7S | <2C> KD 4H | - | …"


def build(words: Words, variant: str, level: str, message: ScreenMessage | None) -> list[Node]:
    def by_number(text: str) -> Intent:
        return Follow(Link(Opening.of_deal(variant, parse_deal_number(text))))

    def pasted(text: str) -> Intent:
        return Follow(read_pasted(text, variant))

    number = el("input", type="text", id="deal-number", autocomplete="off", placeholder="12345")
    position = el(
        "textarea", id="position-text", rows=2, placeholder=_EXAMPLE, spellcheck="false", class_="wide"
    )
    return [
        variant_choice(words, variant),
        note(words.variant_notes[variant]),
        level_choice(words, level),
        note(words.level_notes[level]),
        button(words.new_game, Act(Action.NEW), primary=True, id="deal-new"),
        entry(words, words.deal_number, number, message, by_number, words.deal_number_note),
        folded(
            words.paste_position,
            entry(words, words.position_or_link, position, message, pasted, words.position_help),
        ),
    ]
