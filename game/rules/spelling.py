"""Cards as people spell them: any case, ``10`` for ``T``, suit symbols and Russian ranks."""

import re

from game.rules.cards import DECK, RANK_LETTERS, SUIT_LETTERS, Card, make_card

MAX_LENGTH = 10_000
"""Of one position's text."""
UNKNOWN: Card = len(DECK)
"""A face-down card whose name is not known, written ``<??>``. No ``Position`` holds one."""

# Russian ranks (Cyrillic Т is the ace), Cyrillic look-alikes of A, C and H, suit symbols, dashes.
_SPELLINGS = str.maketrans("ТВДКАСН♣♦♥♠♧♢♡♤–—−", "AJQKACHCDHSCDHS---")
CARD_PATTERN = r"(10|[2-9ATJQK])\s*([CDHS])"
_TOKEN = CARD_PATTERN + r"|(\?\?|##)|[<>]|[^\s<>,]+"


def plain(text: str) -> str:
    """``text`` in our own letters, each in its place: ``upper`` alone would lengthen a few."""
    return "".join(letter.upper()[0] for letter in text).translate(_SPELLINGS)


def tokens(text: str) -> list[Card | str]:
    """The cards in ``text``, and anything else as it was typed. A lone dash holds nothing."""
    letters = plain(text)
    if letters.strip() == "-":
        return []
    found: list[Card | str] = []
    for match in re.finditer(_TOKEN, letters):
        if match[1]:
            rank = RANK_LETTERS.index(match[1].replace("10", "T")) + 1
            found.append(make_card(rank, SUIT_LETTERS.index(match[2])))
        else:
            found.append(UNKNOWN if match[3] else text[match.start() : match.end()])
    return found
