"""Cards as pictures of a choice. They have no ``data-card``, which belongs to the cards in play."""

from game.rules.cards import HEARTS, RANK_LETTERS, Card, card_text, make_card
from game.rules.variants import VARIANTS, Variant, guests_by_card, hosts_by_card
from game.text.words import Words
from game.ui.widgets.nodes import Node, el

_EIGHT, _QUEEN = make_card(8, HEARTS), make_card(12, HEARTS)


def back() -> Node:
    return el("span", el("span", class_="face"), class_="card")


def card(words: Words, name: str, **attributes: object) -> Node:
    """``name`` is as in a position."""
    index = words.index(RANK_LETTERS.index(name[0]) + 1)
    face = el("span", el("b", index), el("i"), class_="face", translate="no")
    return el("span", face, on=None, class_="card", data_face=name, **attributes)


def variant_fan(words: Words, variant: str) -> Node:
    cards = (card(words, card_text(each)) for each in _typical_cards(VARIANTS[variant]))
    return el("span", *cards, class_="fan", aria_hidden="true")


def _typical_cards(variant: Variant) -> tuple[Card, ...]:
    """With two decks, two equal cards on their host. With one, a run that shows the build rule."""
    hosts = hosts_by_card(variant)
    if variant.decks > 1:
        return hosts[_QUEEN][-1], _QUEEN, _QUEEN
    return hosts[_EIGHT][-1], _EIGHT, guests_by_card(variant)[_EIGHT][0]
