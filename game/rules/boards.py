"""Boards as pysol-cards and fc-solve print them, put into the text of a position.

A line is a column from the bottom up, perhaps after a colon. A first line may give the foundations::

    Foundations: H-Q C-K D-K S-T
    : <JS> QS
    :
"""

import re
from collections.abc import Iterator
from itertools import takewhile

from game.rules.cards import DECK, rank_of
from game.rules.errors import InputError
from game.rules.spelling import plain, tokens
from game.rules.variants import VARIANTS, Variant

Line = tuple[int, str]
"""A line's number, and its text with no space around it."""

_HEADING = r"(?i)found(?:ation)?s\s*:"
_FOUNDATION = r"(?<!\w)([CDHS])\s*-\s*(10|[0-9ATJQK])(?!\w)"
# Enough for the widest board with blank lines between its columns.
_MOST_LINES = 40


def is_heading(line: str) -> bool:
    return re.match(_HEADING, line) is not None


def board_texts(lines: list[Line], chosen: Variant) -> Iterator[Line]:
    """Each board in ``lines``, of which only the first may be a heading, with its first line's number.

    A board names no variant: it is ``chosen`` if that has as many columns, else the first that has.
    """
    variants = [chosen, *VARIANTS.values()]
    start = 0
    while start < len(lines):
        number, first = lines[start]
        if not first:
            start += 1
            continue
        tops = _foundation_tops(first) if is_heading(first) else ""
        start += is_heading(first)
        window = [text for _, text in lines[start : start + _MOST_LINES]]
        if fault := _fault_of_spreadsheet(window, tops, variants):
            raise InputError(fault).at_line(number)
        places = _places_of_columns(window, tops, variants)
        variant = next((each for each in variants if len(each.column_sizes) == len(places)), None)
        if variant is None:
            raise InputError("board_columns", found=len(places)).at_line(number)
        columns = [window[place].removeprefix(":").strip() or "-" for place in places]
        yield number, " | ".join([variant.id, tops or "-", *columns])
        start += places[-1] + 1


def _foundation_tops(heading: str) -> str:
    """``Founds: H-Q C-0`` gives ``QH``. Anything else stays, for the parser to read or refuse."""
    text = re.sub(_FOUNDATION, _top_card, plain(heading.partition(":")[2]))
    return text.strip()


def _top_card(match: re.Match[str]) -> str:
    return {"0": "", "1": "A" + match[1]}.get(match[2], match[2] + match[1])


def _cards_up(tops: str) -> int:
    return sum(rank_of(top) for top in tokens(tops) if not isinstance(top, str))


def _card_count(line: str) -> int:
    return sum(not isinstance(token, str) for token in tokens(line.removeprefix(":")))


def _fault_of_spreadsheet(window: list[str], tops: str, variants: list[Variant]) -> str | None:
    """Rows of columns that stand side by side have tabs, never grow longer, and hold a whole game."""
    rows = list(takewhile(bool, window))
    if not rows or "\t" not in rows[0] or any(row.startswith(":") for row in rows):
        return None
    sizes = list(map(_card_count, rows))
    for variant in variants:
        width, is_whole = len(variant.column_sizes), _cards_up(tops) + sum(sizes) == len(DECK) * variant.decks
        if is_whole and sizes[0] <= width and sizes == sorted(sizes, reverse=True):
            return "board_either_way" if len(rows) == width else "board_sideways"
    return None


def _places_of_columns(window: list[str], tops: str, variants: list[Variant]) -> list[int]:
    """Which lines make the first board. A blank one may be a gap or an empty column: the cards decide."""
    filled = [place for place, text in enumerate(window) if text]
    up, sizes = _cards_up(tops), list(map(_card_count, window))
    # Widest first, as seven columns of two decks may hold 52 cards.
    for width, decks in sorted({(len(each.column_sizes), each.decks) for each in variants}, reverse=True):
        for places in (filled[:width], list(range(len(window)))[:width]):
            if len(places) == width and up + sum(sizes[place] for place in places) == len(DECK) * decks:
                return places
    # The cards are wrong. Up to the next gap is the best guess, and the parser will name the fault.
    gap = window.index("") if "" in window else 0
    return list(range(gap)) if gap > 1 else filled
