"""What the companion's buttons and keys tell it, besides the steps of its journal."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import RANK_LETTERS, SUIT_LETTERS
from game.ui.modes.companion.journal import Step, Verb


class Rank(NamedTuple):
    """The first half of a card's name."""

    rank: int


class Suit(NamedTuple):
    suit: int


class Command(Enum):
    PILE_BEFORE = auto()
    PILE_AFTER = auto()
    MAKE_THE_MOVE = auto()


NAMING_KEYS: dict[str, object] = {
    **{letter: Rank(rank) for rank, letter in enumerate(RANK_LETTERS.lower(), 1)},
    **dict.fromkeys("10", Rank(10)),
    **{letter: Suit(suit) for suit, letter in enumerate(SUIT_LETTERS.lower())},
}
ENTERING_KEYS = NAMING_KEYS | {
    **dict.fromkeys(("Backspace", "Delete"), Step(Verb.ERASE)),
    **dict.fromkeys("+=", Step(Verb.FACE_DOWN, "1")),
    "-": Step(Verb.FACE_DOWN, "-1"),
    "PageUp": Command.PILE_BEFORE,
    "PageDown": Command.PILE_AFTER,
}
