"""What the page shows before Python has loaded, worked out here so that no rule is in JavaScript."""

import re

from game.cli.site.sources import STATIC
from game.play.catalogue import Catalogue
from game.play.frame import Frame
from game.rules.deals import deal
from game.rules.variants import DEFAULT_VARIANT, VARIANTS
from game.text import sentences
from game.text.words import LANGUAGES, pick_language, words_for
from game.ui.table import scene
from game.ui.table.scene import Scene

_LOADER_MESSAGES = ("loading", "load_failed", "load_stalled", "no_webassembly")


def first_paint_data(page: str) -> dict[str, object]:
    """``page`` is index.html, whose data-text, data-title and data-label attributes name messages."""
    keys = sorted({*re.findall(r'data-(?:text|title|label)="(\w+)"', page), *_LOADER_MESSAGES})
    fallback = pick_language([])
    return {
        "words": {language: {key: _plain_message(language, key) for key in keys} for language in LANGUAGES},
        "fallbackLanguage": fallback,
        "firstDeal": {language: _first_deal(language) for language in LANGUAGES},
        "backs": {
            variant: scene.card_backs(Frame.first(deal(1, variant)), words_for(fallback))
            for variant in VARIANTS
        },
    }


def _plain_message(language: str, name: str) -> str:
    message = getattr(words_for(language), name)
    if not isinstance(message, str):
        raise TypeError(f"index.html names “{name}”, which is not a plain message")
    return message


def _first_deal(language: str) -> Scene:
    catalogue, words = Catalogue(lambda name: (STATIC / "deals" / name).read_bytes()), words_for(language)
    number = catalogue.first_deal
    position = deal(number)
    name = sentences.deal_name(words, str(number), catalogue.level_of(DEFAULT_VARIANT, number))
    whole = scene.whole_table(Frame.first(position), words) | scene.heading(position, name, 0, words)
    whole["clock"] = {"text": sentences.duration(0)}
    return {
        element_id: {name: value for name, value in properties.items() if value is not None}
        for element_id, properties in whole.items()
    }
