"""Choosing a game: the variant, the difficulty, a deal by number, or a pasted position."""

from functools import partial

from game.play.catalogue import Catalogue
from game.play.links import Link, Opening
from game.play.pasted import read_pasted
from game.play.settings import OPTIONS
from game.rules.deals import parse_deal_number
from game.rules.variants import VARIANTS
from game.text.words import Words
from game.ui.core.intents import Act, Choose, Follow, Intent, ScreenMessage, SwitchVariant
from game.ui.core.names import Action
from game.ui.widgets.components import button, entry, folded, note, strip
from game.ui.widgets.nodes import Node, el
from game.ui.widgets.sample_cards import variant_fan


def build(
    words: Words, catalogue: Catalogue, variant: str, level: str, message: ScreenMessage | None
) -> list[Node]:
    def by_number(text: str) -> Intent:
        return Follow(Link(Opening.of_deal(variant, parse_deal_number(text))))

    def pasted(text: str) -> Intent:
        return Follow(read_pasted(text, variant))

    share = catalogue.sound_wins(variant, level)
    odds = "" if share is None else " " + words.level_odds(count=int(share * 100))
    number = el("input", type="text", id="deal-number", autocomplete="off", placeholder="12345")
    position = el(
        "textarea",
        id="position-text",
        rows=2,
        placeholder=words.position_example,
        spellcheck="false",
        class_="wide",
    )
    return [
        _variant_choice(words, variant),
        note(words.variant_notes[variant]),
        _level_choice(words, level),
        note(words.level_notes[level] + odds),
        button(words.new_game, Act(Action.NEW), primary=True, id="deal-new"),
        entry(words, words.deal_number, number, message, by_number, words.deal_number_note),
        folded(
            words.paste_position,
            entry(words, words.position_or_link, position, message, pasted, words.position_help),
        ),
    ]


def _variant_choice(words: Words, chosen: str) -> Node:
    labels = {variant: words.variant_short_names[variant] for variant in VARIANTS}
    fan = partial(variant_fan, words)
    return strip("variant", words.variant, labels, chosen, SwitchVariant, fan, shows_legend=False)


def _level_choice(words: Words, chosen: str) -> Node:
    labels = {str(level): words.level_names[str(level)] for level in OPTIONS["level"]}
    return strip("level", words.level, labels, chosen, partial(Choose, "level"), shows_legend=False)
