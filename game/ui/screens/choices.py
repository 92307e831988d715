"""The choice of a variant and of a level, on the home screen and on the screen of games."""

from functools import partial

from game.play.settings import OPTIONS
from game.rules.variants import VARIANTS
from game.text.words import Words
from game.ui.core.intents import Choose, SwitchVariant
from game.ui.widgets.components import strip
from game.ui.widgets.nodes import Node
from game.ui.widgets.sample_cards import variant_fan


def variant_choice(words: Words, chosen: str) -> Node:
    labels = {variant: words.variant_short_names[variant] for variant in VARIANTS}
    fan = partial(variant_fan, words)
    return strip("variant", words.variant, labels, chosen, SwitchVariant, fan, shows_legend=False)


def level_choice(words: Words, chosen: str) -> Node:
    labels = {str(level): words.level_names[str(level)] for level in OPTIONS["level"]}
    return strip("level", words.level, labels, chosen, partial(Choose, "level"), shows_legend=False)
