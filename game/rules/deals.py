"""Numbered deals. A number deals the same cards as in PySolFC 3.6, and must do so for ever."""

import re
from collections.abc import Iterator
from random import Random

from game.rules.cards import CLUBS, DIAMONDS, HEARTS, RANKS, SPADES, SUITS, Card, make_card
from game.rules.errors import InputError, quote, without_invisibles
from game.rules.position import Position
from game.rules.variants import DEFAULT_VARIANT, Variant, parse_variant

MAX_DEAL = 10**20 - 1
_FIRST_MERSENNE_DEAL = 32000
_NUMBER = re.compile(r"(ms)?([0-9]+(?:[-,.'’_][0-9]+)*)l?")
_FRACTION = re.compile(r"[0-9]+[,.][0-9]{1,2}")


def parse_deal_number(text: str) -> int:
    """Read a number as people type it and PySolFC shows it: ``1,234,567``, ``#00123``, ``# ms24``."""
    bare = "".join(without_invisibles(text).lower().split()).lstrip("#№")
    match = _NUMBER.fullmatch(bare)
    # PySolFC drops separators wherever they stand. So do we, except that 1.5 is not 15, nor -5 five.
    is_fraction = _FRACTION.fullmatch(bare)
    digits = "".join(filter(str.isdigit, match[2])).lstrip("0") if match and not is_fraction else ""
    if not 0 < len(digits) <= len(str(MAX_DEAL)):
        raise InputError("deal_number", text=quote(text), most=MAX_DEAL)
    if bare.startswith("ms") and int(digits) >= _FIRST_MERSENNE_DEAL:
        raise InputError("deal_ms", first=_FIRST_MERSENNE_DEAL)
    return int(digits)


def deal(number: int | str, variant: str = DEFAULT_VARIANT) -> Position:
    """The start of deal ``number``, from 1 to 10**20 - 1."""
    row = parse_variant(variant)
    deck = _shuffled_deck(parse_deal_number(str(number)), row.decks)
    columns: list[list[Card]] = [[] for _ in row.column_sizes]
    for index in _dealing_order(row):
        columns[index].append(deck.pop())
    return Position(row, (0,) * 4 * row.decks, tuple(map(tuple, columns)), row.face_down)


def _shuffled_deck(number: int, decks: int) -> list[Card]:
    if decks == 1 and number < _FIRST_MERSENNE_DEAL:
        deck = [make_card(rank, suit) for rank in RANKS for suit in SUITS]
    else:
        suits = (CLUBS, SPADES, HEARTS, DIAMONDS) * decks
        deck = [make_card(rank, suit) for suit in suits for rank in RANKS]
    state = number
    mersenne = Random(number)
    for index in range(len(deck) - 1, 0, -1):
        if number < _FIRST_MERSENNE_DEAL:
            state = (214013 * state + 2531011) % 2**32
            other = (state >> 16) % 32768 % (index + 1)
        else:
            # Not Random.shuffle, which draws differently.
            other = int(mersenne.random() * (index + 1))
        deck[index], deck[other] = deck[other], deck[index]
    return deck


def _dealing_order(variant: Variant) -> Iterator[int]:
    """The column of each card dealt. Short columns sit out the first face-up passes."""
    for depth in range(max(variant.face_down)):
        yield from (index for index, count in enumerate(variant.face_down) if count > depth)
    face_up = [size - down for size, down in zip(variant.column_sizes, variant.face_down, strict=True)]
    for remaining in range(max(face_up), 0, -1):
        yield from (index for index, count in enumerate(face_up) if count >= remaining)
