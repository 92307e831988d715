"""Choosing a game: the variant, the difficulty, a deal by number, or a pasted position."""

from functools import partial

from game.play.links import Link, Opening
from game.play.settings import OPTIONS
from game.rules.deals import parse_deal_number
from game.rules.variants import VARIANTS
from game.ui.intents import Act, Choose, Follow, Intent, SwitchVariant
from game.ui.names import Action
from game.ui.nodes import Node, el
from game.ui.samples import variant_fan
from game.ui.state import State
from game.ui.widgets import button, entry, folded, note, strip

_EXAMPLE = "yukon | AH 2S | 7S | <2C> KD 4H | - | …"


def build(state: State, options: None) -> list[Node]:
    words, session = state.words, state.session
    variant, level = session.game.record.variant, session.profile.settings["level"]

    def by_number(text: str) -> Intent:
        return Follow(Link(Opening.of_deal(variant, parse_deal_number(text))))

    def pasted(text: str) -> Intent:
        # Imported here, as the home screen needs only the choices.
        from game.play.pasted import read_pasted

        return Follow(read_pasted(text, variant))

    number = el("input", type="text", id="deal-number", autocomplete="off", placeholder="12345")
    position = el(
        "textarea", id="position-text", rows=2, placeholder=_EXAMPLE, spellcheck="false", class_="wide"
    )
    return [
        variant_choice(state),
        note(words.variant_notes[variant]),
        level_choice(state),
        note(words.level_notes[str(level)]),
        button(words.new_game, Act(Action.NEW), primary=True, id="deal-new"),
        entry(words, words.deal_number, number, state.report, by_number, words.deal_number_note),
        folded(
            words.paste_position,
            entry(words, words.position_or_link, position, state.report, pasted, words.position_help),
        ),
    ]


def variant_choice(state: State) -> Node:
    words, chosen = state.words, state.session.game.record.variant
    labels = {variant: words.variant_short_names[variant] for variant in VARIANTS}
    fan = partial(variant_fan, words)
    return strip("variant", words.variant, labels, chosen, SwitchVariant, fan, shows_legend=False)


def level_choice(state: State) -> Node:
    words, chosen = state.words, str(state.session.profile.settings["level"])
    labels = {str(level): words.level_names[str(level)] for level in OPTIONS["level"]}
    return strip("level", words.level, labels, chosen, partial(Choose, "level"), shows_legend=False)
