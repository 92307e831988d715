"""The text of a position: the formatter, and a parser that forgives the way people type."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from game.rules.cards import DECK, SUITS, Card, card_text, make_card, rank_of, suit_of
from game.rules.errors import InputError, quote, without_invisibles
from game.rules.spelling import MAX_LENGTH, UNKNOWN, tokens
from game.rules.variants import DEFAULT_VARIANT, Variant, parse_variant

__all__ = ["UNKNOWN", "Columns", "Fields", "format_fields", "parse_fields", "parse_fields_with_unknown"]

Columns: TypeAlias = tuple[tuple[Card, ...], ...]
Fields: TypeAlias = tuple[Variant, tuple[int, ...], Columns, tuple[int, ...]]

_MOST_NAMED = 6


def format_fields(
    variant: Variant, foundations: tuple[int, ...], columns: Columns, hidden: tuple[int, ...]
) -> str:
    tops = sorted(
        make_card(height, index // variant.decks) for index, height in enumerate(foundations) if height
    )
    piles = [_format_pile(tops, 0), *map(_format_pile, columns, hidden)]
    return " | ".join([variant.id, *piles])


def _format_pile(cards: Iterable[Card], hidden: int) -> str:
    names = ("??" if card == UNKNOWN else card_text(card) for card in cards)
    return " ".join(f"<{name}>" if index < hidden else name for index, name in enumerate(names)) or "-"


def parse_fields(text: str, board_variant: str = DEFAULT_VARIANT) -> Fields:
    """The fields of a position in which every card is named."""
    fields = parse_fields_with_unknown(text, board_variant)
    if any(UNKNOWN in column for column in fields[2]):
        raise InputError("unknown_cards")
    return fields


def parse_fields_with_unknown(text: str, board_variant: str = DEFAULT_VARIANT) -> Fields:
    """The fields of a position in which any face-down card may be ``UNKNOWN``."""
    if len(text) > MAX_LENGTH:
        raise InputError("too_long", most=MAX_LENGTH)
    text = without_invisibles(text).strip().strip("\"'`«»“”").strip()
    if not text:
        raise InputError("empty")
    if "|" not in text or "\n" in text or "\r" in text or text[0] in "<{[":
        # Imported here, so that the page starts without it.
        from game.rules.documents import one_position_text

        text = one_position_text(text, parse_variant(board_variant))
    name, *piles = text.strip("|").split("|")
    variant = parse_variant(name)
    if len(piles) != len(variant.column_sizes) + 1:
        found = max(len(piles) - 1, 0)
        raise InputError("column_count", variant=variant.id, expected=len(variant.column_sizes), found=found)
    foundations = _parse_foundations(piles[0], variant)
    parsed = [_parse_column(pile, number) for number, pile in enumerate(piles[1:], 1)]
    columns = tuple(cards for cards, _ in parsed)
    _check_deck(variant, foundations, columns)
    return variant, foundations, columns, tuple(hidden for _, hidden in parsed)


def _parse_foundations(text: str, variant: Variant) -> tuple[int, ...]:
    heights: list[list[int]] = [[] for _ in SUITS]
    for token in tokens(text):
        if isinstance(token, str) or token == UNKNOWN:
            raise InputError("foundation_card", text=quote(token) if isinstance(token, str) else "??")
        heights[suit_of(token)].append(rank_of(token))
        if len(heights[suit_of(token)]) > variant.decks:
            raise InputError("foundation_count", card=card_text(token))
    padding = [0] * variant.decks
    return tuple(
        height for suit in heights for height in sorted(suit + padding, reverse=True)[: variant.decks]
    )


def _parse_column(text: str, number: int) -> tuple[tuple[Card, ...], int]:
    if not text.strip():
        raise InputError("blank_column", column=number)
    cards: list[Card] = []
    hidden = 0
    in_brackets = False
    for token in tokens(text):
        if token in ("<", ">"):
            if in_brackets == (token == "<"):
                raise InputError("bracket", column=number)
            in_brackets = not in_brackets
        elif isinstance(token, str) and token.startswith("-"):
            raise InputError("dash", column=number)
        elif isinstance(token, str):
            raise InputError("card", column=number, text=quote(token))
        else:
            is_down = in_brackets or token == UNKNOWN
            if is_down and hidden < len(cards):
                raise InputError("buried_face_up", column=number)
            hidden += is_down
            cards.append(token)
    if in_brackets:
        raise InputError("bracket", column=number)
    if cards and hidden == len(cards):
        raise InputError("face_down_top", column=number)
    return tuple(cards), hidden


def _check_deck(variant: Variant, foundations: tuple[int, ...], columns: Columns) -> None:
    counts = Counter(card for column in columns for card in column)
    for index, height in enumerate(foundations):
        counts.update(make_card(rank, index // variant.decks) for rank in range(1, height + 1))
    faults = {
        "doubled": [card for card in DECK if counts[card] > variant.decks],
        "missing": [card for card in DECK if counts[card] < variant.decks and not counts[UNKNOWN]],
    }
    named = {
        fault: ", ".join(map(card_text, cards[:_MOST_NAMED])) + ("…" if cards[_MOST_NAMED:] else "")
        for fault, cards in faults.items()
        if cards
    }
    if named:
        raise InputError("_and_".join(named), **named)
    if counts.total() != len(DECK) * variant.decks:
        unseen = len(DECK) * variant.decks - (counts.total() - counts[UNKNOWN])
        raise InputError("unknown_count", found=counts[UNKNOWN], expected=unseen)
