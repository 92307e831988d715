"""Cards as pictures of a choice. They have no ``data-card``, which belongs to the cards in play."""

from game.rules.cards import RANK_LETTERS
from game.text.words import Words
from game.ui.widgets.nodes import Node, el

_VARIANT_CARDS = {"yukon": "9S 8H 7C", "russian": "9H 8H 7H", "double": "KS QH QH"}


def back() -> Node:
    return el("span", el("span", class_="face"), class_="card")


def card(words: Words, name: str, **attributes: object) -> Node:
    """``name`` is as in a position."""
    index = words.index(RANK_LETTERS.index(name[0]) + 1)
    face = el("span", el("b", index), el("i"), class_="face")
    return el("span", face, on=None, class_="card", data_face=name, **attributes)


def variant_fan(words: Words, variant: str) -> Node:
    cards = (card(words, name) for name in _VARIANT_CARDS[variant].split())
    return el("span", *cards, class_="fan", aria_hidden="true")
