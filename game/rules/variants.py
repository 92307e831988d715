"""The variants, each a row of data."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.rules.cards import DECK, KING, Card, cards_of_rank, is_red, rank_of, suit_of
from game.rules.errors import InputError, quote
from game.rules.moves import Refusal


def _host_rank(card: Card) -> int:
    """Columns build down by one, and ranks do not wrap."""
    return rank_of(card) + 1


def may_take_empty_column(card: Card) -> bool:
    return rank_of(card) == KING


def _other_colour(card: Card, host: Card) -> Refusal | None:
    return Refusal.WRONG_COLOUR if is_red(card) == is_red(host) else None


def _same_suit(card: Card, host: Card) -> Refusal | None:
    return None if suit_of(card) == suit_of(host) else Refusal.WRONG_SUIT


class Variant(NamedTuple):
    id: str
    decks: int
    column_sizes: tuple[int, ...]
    face_down: tuple[int, ...]
    suit_rule: Callable[[Card, Card], Refusal | None]

    def misfit(self, card: Card, host: Card) -> Refusal | None:
        """The build rule: why ``card`` may not land on ``host``, or None if it may."""
        return self.suit_rule(card, host) if rank_of(host) == _host_rank(card) else Refusal.WRONG_RANK

    def fits(self, card: Card, host: Card) -> bool:
        return self.misfit(card, host) is None

    def foundations_of(self, suit: int) -> range:
        return range(suit * self.decks, (suit + 1) * self.decks)

    def __reduce__(self) -> tuple[Callable[[str], "Variant"], tuple[str]]:
        """Pickled by id, so that the rule need not be picklable and a worker gets its own row back."""
        return parse_variant, (self.id,)


VARIANTS = {
    variant.id: variant
    for variant in (
        Variant("yukon", 1, (1, 6, 7, 8, 9, 10, 11), (0, 1, 2, 3, 4, 5, 6), _other_colour),
        Variant("russian", 1, (1, 6, 7, 8, 9, 10, 11), (0, 1, 2, 3, 4, 5, 6), _same_suit),
        Variant(
            "double",
            2,
            (6, 7, 8, 9, 10, 11, 12, 13, 14, 14),
            (0, 1, 2, 3, 4, 5, 6, 7, 8, 8),
            _other_colour,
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
        tuple(host for host in cards_of_rank(_host_rank(card)) if variant.fits(card, host)) for card in DECK
    )


@cache
def guests_by_card(variant: Variant) -> tuple[tuple[Card, ...], ...]:
    """For each card, the cards that may land on it."""
    guests: list[tuple[Card, ...]] = [() for _ in DECK]
    for card, hosts in enumerate(hosts_by_card(variant)):
        for host in hosts:
            guests[host] += (card,)
    return tuple(guests)
