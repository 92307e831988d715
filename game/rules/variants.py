"""The variants, each a row of data."""

from functools import cache
from typing import NamedTuple

from game.rules.cards import DECK, KING, Card, is_red, rank_of, suit_of
from game.rules.errors import InputError, quote


class Variant(NamedTuple):
    id: str
    decks: int
    column_sizes: tuple[int, ...]
    face_down: tuple[int, ...]
    same_suit: bool
    """Columns build down in suit, rather than down in alternating colours."""

    def fits(self, card: Card, host: Card) -> bool:
        """The build rule: may ``card`` land on ``host``?"""
        if rank_of(host) != rank_of(card) + 1:
            return False
        return suit_of(card) == suit_of(host) if self.same_suit else is_red(card) != is_red(host)

    def foundations_of(self, suit: int) -> range:
        return range(suit * self.decks, (suit + 1) * self.decks)


VARIANTS = {
    variant.id: variant
    for variant in (
        Variant("yukon", 1, (1, 6, 7, 8, 9, 10, 11), (0, 1, 2, 3, 4, 5, 6), same_suit=False),
        Variant("russian", 1, (1, 6, 7, 8, 9, 10, 11), (0, 1, 2, 3, 4, 5, 6), same_suit=True),
        Variant(
            "double",
            2,
            (6, 7, 8, 9, 10, 11, 12, 13, 14, 14),
            (0, 1, 2, 3, 4, 5, 6, 7, 8, 8),
            same_suit=False,
        ),
    )
}
DEFAULT_VARIANT = next(iter(VARIANTS))

# The names that the page shows and other programs use, as bare letters, less the word "solitaire".
_OTHER_NAMES = {
    "юкон": "yukon",
    "русский": "russian",
    "doubleyukon": "double",
    "двойнойюкон": "double",
    "юконвдвеколоды": "double",
    "двеколоды": "double",
}


def parse_variant(text: str) -> Variant:
    """Read an id, or a name such as ``Russian Solitaire`` or ``«Юкон»``."""
    name = "".join(filter(str.isalnum, text.lower()))
    for word in ("solitaire", "пасьянс", "солитер"):
        name = name.replace(word, "")
    try:
        return VARIANTS[_OTHER_NAMES.get(name, name)]
    except KeyError:
        raise InputError("variant", text=quote(text), known=", ".join(VARIANTS)) from None


@cache
def hosts_by_card(variant: Variant) -> tuple[tuple[Card, ...], ...]:
    """For each card, the cards that it may land on."""
    return tuple(
        ()
        if rank_of(card) == KING
        else tuple(host for host in DECK[rank_of(card) :: 13] if variant.fits(card, host))
        for card in DECK
    )
