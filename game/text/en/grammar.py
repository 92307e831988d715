"""English plurals and names of cards."""

from game.rules.cards import Card, is_red, rank_of, suit_of
from game.text.grammar import Grammar

INDICES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]

RANK_STEMS = ["ace", *INDICES[1:10], "jack", "queen", "king"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
NAME_PATTERN = rf"\b(?:[Tt]he )?(?P<rank>\w+) of (?P<suit>{'|'.join(SUITS)})\b"


def plural_form(number: int) -> int:
    return 0 if number == 1 else 1


def card_name(card: Card, form: str) -> str:
    """``rank`` gives "7", ``colour`` "red 7", ``bare`` "7 of hearts", and no form "the 7 of hearts"."""
    rank = RANK_STEMS[rank_of(card) - 1]
    if form == "rank":
        return rank
    if form == "colour":
        return f"{'red' if is_red(card) else 'black'} {rank}"
    return f"{'' if form == 'bare' else 'the '}{rank} of {SUITS[suit_of(card)]}"


GRAMMAR = Grammar(plural_form, card_name, INDICES, RANK_STEMS, SUITS, NAME_PATTERN)
phrase = GRAMMAR.phrase
