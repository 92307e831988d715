"""A card's name in a sentence is drawn as a small card. The name stays in the text, for screen readers."""

from functools import lru_cache

from game.rules.cards import card_text, rank_of
from game.text.words import Words
from game.ui.widgets.nodes import Tree


@lru_cache(maxsize=256)
def with_chips(words: Words, text: str) -> Tree:
    parts: list[Tree | dict[str, str]] = []
    done = 0
    for start, end, card in words.cards_named(text):
        look = {"class": "chip", "data-suit": card_text(card)[1], "data-rank": words.index(rank_of(card))}
        # No line may begin with the stop or the comma that follows a chip.
        stop = end + (text[end : end + 1] in tuple(".,:;!?"))
        chip: Tree = ["span", look, ["span", {}, text[start:end]]]
        parts += [text[done:start], ["span", {"class": "whole"}, chip, text[end:stop]]]
        done = stop
    return ["span", {}, *parts, text[done:]] if parts else text
