"""What the controls and keys of each mode can tell it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.rules.moves import Move
from game.rules.position import Position


@dataclass(frozen=True)
class Seek:
    """To this many moves from the start of a timeline."""

    cursor: int


class ReplayCommand(Enum):
    PLAY_OR_PAUSE = auto()
    NEXT_SPEED = auto()
    TAKE_OVER = auto()


class ReviewCommand(Enum):
    KEY_MOMENT = auto()
    NEXT_MOMENT = auto()
    PREVIOUS_MOMENT = auto()
    TRY = auto()
    SHOW_BETTER = auto()
    SHOW_RESCUE = auto()
    BACK = auto()
    TAKE_OVER = auto()
    KEEP = auto()
    ALLOW = auto()
    """Face-down cards may be shown."""
    DECLINE = auto()


@dataclass(frozen=True)
class ShowAttempt:
    """The one that ends at this node of the game's tree."""

    end: int


@dataclass(frozen=True)
class ShowLine:
    """As arrows to step through. It is void unless the table still shows ``position``."""

    position: Position
    line: tuple[Move, ...]


class PuzzleCommand(Enum):
    SKIP = auto()
    FORGET = auto()
    RESTORE = auto()
    SHOW_MISTAKE = auto()


class CompanionCommand(Enum):
    PILE_BEFORE = auto()
    PILE_AFTER = auto()
    MAKE_THE_MOVE = auto()


@dataclass(frozen=True)
class NameRank:
    """The first half of a card's name, in the companion."""

    rank: int


@dataclass(frozen=True)
class NameSuit:
    suit: int


class Verb(StrEnum):
    VARIANT = auto()
    POSITION = auto()
    DEAL = auto()
    ARRANGE = auto()
    CARD = auto()
    ERASE = auto()
    FACE_DOWN = auto()
    START = auto()
    MOVES = auto()


class JournalEntry(NamedTuple):
    """One thing that the player has told the companion of their table."""

    verb: Verb
    detail: str = ""

    @property
    def begins_a_table(self) -> bool:
        return self.verb in (Verb.VARIANT, Verb.POSITION)


Command: TypeAlias = (
    Seek
    | ReplayCommand
    | ReviewCommand
    | ShowAttempt
    | ShowLine
    | PuzzleCommand
    | CompanionCommand
    | NameRank
    | NameSuit
    | JournalEntry
)
