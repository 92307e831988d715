"""A reason as data: what a move takes away, from which card, and why that card matters."""

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.rules.cards import Card
from game.rules.moves import Move

Place: TypeAlias = tuple[int, int]
"""A column, and a depth in it from the bottom, in the position before the move."""
Deadlock: TypeAlias = tuple[Place, ...]
"""Cards that can never move, in pairs: a card, and the place for it that the next pair's card covers."""


class Cause(StrEnum):
    ONLY_PLACE = auto()
    """The moved card lands on the host, the only free place for the rival."""
    NEEDED_PLACE = auto()
    """It lands on the host, where the better line puts the rival."""
    LATER_PLACE = auto()
    """It lands on the host, which the rival cannot use yet, and the rival has no other free place."""
    ONLY_COLUMN = auto()
    """It takes the only empty column from the rival, a king."""
    NEEDED_COLUMN = auto()
    """It takes an empty column, and the better line needs them all."""
    ONLY_PLACE_UP = auto()
    """It goes to its foundation, and was the only free place for the rival."""
    NEEDED_PLACE_UP = auto()
    """It goes to its foundation, and the better line puts the rival on it."""
    LATER_PLACE_UP = auto()
    """It goes to its foundation before the rival can use it, and the rival has no other free place."""
    COVERS = auto()
    """It lands on the rival, which can go to its foundation now."""
    COVERS_NEXT = auto()
    """It lands on the rival, which the better line sends to its foundation."""
    OWN_COLUMN = auto()
    """It carries the host into the rival's own column, where that cannot land on it."""
    CARRIES_OFF = auto()
    """It carries the host away, where the better line first puts the rival on it."""
    DEAD_END = auto()
    """No card can be turned after it."""
    OUTS = auto()
    """More of the cards that may turn up end the game."""
    NONE = auto()


class Stake(StrEnum):
    """Why the rival has to move."""

    FACE_DOWN = auto()
    """It lies on ``count`` face-down cards."""
    COLUMN = auto()
    """It lies at the bottom of a column."""
    FOUNDATION = auto()
    """It lies on ``under``, which is due on its foundation."""
    PLACE = auto()
    """It lies on ``under``, a place for ``waiting``."""
    STUCK = auto()
    """It lies on ``under``, which it does not fit."""
    UNSEEN = auto()
    """It is face down itself. Only a reason for bad luck says which card it is."""
    NONE = auto()


class Topic(StrEnum):
    """The lesson that teaches the better way."""

    PASSENGERS = auto()
    TURNING = auto()
    KINGS = auto()
    PATIENCE = auto()
    COVERING = auto()
    TWINS = auto()


class Outs(NamedTuple):
    """The unseen cards, and those of them after which no other card can ever be turned."""

    unseen: tuple[Card, ...]
    after_move: tuple[Card, ...]
    after_better: tuple[Card, ...]
    line: tuple[Move, ...]
    """The move, and if that turns no card, the coach's best plan after it."""


class Reason(NamedTuple):
    cause: Cause
    moved: Place
    host: Place | None = None
    rival: Place | None = None
    stake: Stake = Stake.NONE
    under: Place | None = None
    waiting: Place | None = None
    face_down: int = 0
    lesson: Topic | None = None
    is_dead_end: bool = False
    outs: Outs | None = None

    @property
    def places(self) -> list[Place]:
        """Of the cards that it names."""
        return [place for place in (self.moved, self.host, self.rival, self.under, self.waiting) if place]
