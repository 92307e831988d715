"""A move, its text, and the reasons for which one is refused."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.rules.errors import InputError, quote, without_invisibles

FOUNDATION = -1
"""The target of a move to a foundation; the card's suit decides which one."""

_MOVE = re.compile(r"([0-9]{1,3})(?:\.([0-9]{1,3})-([0-9]{1,3})|(?:\.1)?-F)")
_GAP = re.compile(r"[\s,;]+")


class Move(NamedTuple):
    """The top ``size`` cards of column ``source`` go to ``target``. Columns count from 0 here."""

    source: int
    size: int
    target: int

    @staticmethod
    def parse(text: str) -> "Move":
        """Read ``5.2-4`` (two cards from column 5 to column 4) or ``5-F``."""
        match = _MOVE.fullmatch(_tidy(text).upper())
        numbers = [int(part) for part in match.groups() if part] if match else []
        if not numbers or 0 in numbers:
            raise InputError("move", text=quote(text))
        if len(numbers) == 1:
            return Move(numbers[0] - 1, 1, FOUNDATION)
        return Move(numbers[0] - 1, numbers[1], numbers[2] - 1)

    def __str__(self) -> str:
        if self.target == FOUNDATION:
            return f"{self.source + 1}-F"
        return f"{self.source + 1}.{self.size}-{self.target + 1}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


def parse_line(text: str) -> list[Move]:
    return [Move.parse(word) for word in _GAP.split(_tidy(text)) if word]


def line_text(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _tidy(text: str) -> str:
    spaced = " ".join(without_invisibles(text).split())
    plain = spaced.replace("–", "-").replace("—", "-").replace("−", "-")
    for mark in ".-":
        plain = plain.replace(" " + mark, mark).replace(mark + " ", mark)
    return plain


class Refusal(Enum):
    NO_SUCH_COLUMN = "there is no such column"
    TOO_FEW_CARDS = "the column does not hold that many cards"
    SAME_COLUMN = "the cards are in that column already"
    FACE_DOWN = "a face-down card cannot move"
    WRONG_RANK = "wrong rank"
    WRONG_COLOUR = "wrong colour"
    WRONG_SUIT = "wrong suit"
    KING_NEEDED = "an empty column takes only a king"
    ACE_NEEDED = "a foundation starts with an ace"
    NOT_NEXT = "wrong rank, a foundation takes the next card of its suit"
    NOT_TOP_CARD = "only the top card of a column goes to a foundation"
    FOUNDATION_IS_FINAL = "a card on a foundation never comes back"


class IllegalMoveError(ValueError):
    def __init__(self, move: Move, refusal: Refusal, reason: str) -> None:
        super().__init__(f"{move} is illegal: {reason}")
        self.refusal = refusal
        self.reason = reason
