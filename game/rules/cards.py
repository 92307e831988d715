"""Cards as small ints: ``suit * 13 + rank - 1``. The two copies in a double deck are equal."""

from typing import TypeAlias

Card: TypeAlias = int

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)
ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
DECK = range(52)


def make_card(rank: int, suit: int) -> Card:
    return suit * 13 + rank - 1


def cards_of_rank(rank: int) -> list[Card]:
    """One of each suit, and none for a rank that does not exist."""
    return [make_card(rank, suit) for suit in SUITS] if rank in RANKS else []


def rank_of(card: Card) -> int:
    return card % 13 + 1


def suit_of(card: Card) -> int:
    return card // 13


def is_red(card: Card) -> bool:
    return suit_of(card) in (DIAMONDS, HEARTS)


def card_text(card: Card) -> str:
    return RANK_LETTERS[card % 13] + SUIT_LETTERS[card // 13]
