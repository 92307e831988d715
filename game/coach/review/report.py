"""What a review finds, as the page and the command line get it. Importing this loads no coach."""

from collections import Counter
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

from game.rules.moves import Move, line_text, parse_line

Line: TypeAlias = tuple[Move, ...]
Place: TypeAlias = tuple[int, int]
"""A column, and a depth in it from the bottom."""

SHUFFLES = 20
"""How many ways for the face-down cards to lie are solved to prove a blunder."""


class Label(StrEnum):
    BLUNDER = auto()
    MISTAKE = auto()
    UNLUCKY = auto()


class Lesson(StrEnum):
    """The kind of a mistake, named by the lesson that teaches the better way."""

    PASSENGERS = auto()
    TURNING = auto()
    KINGS = auto()
    PATIENCE = auto()
    COVERING = auto()
    TWINS = auto()


class Stage(StrEnum):
    CHART = auto()
    BLUNDERS = auto()
    MISTAKES = auto()
    LOSS = auto()
    DONE = auto()


class Outcome(StrEnum):
    """Of the player's try at a better line, so far."""

    WRONG = auto()
    GOING = auto()
    FOUND = auto()
    UNDECIDED = auto()


class Remark(NamedTuple):
    number: int
    """Of the move, counting from 1."""
    label: Label
    better: Line
    """From the position before the move."""
    lesson: Lesson | None = None
    bar: float = 0.0
    """For blame: the chance that another plan must keep to count as a better one."""

    @property
    def is_blame(self) -> bool:
        return self.label is not Label.UNLUCKY


class Fact(StrEnum):
    """Something true of a lost position. Each is a message, and speaks of the cards listed here."""

    TOOK_HOST = auto()
    """The moved card lies on the host where the win puts its rival: moved, host, rival."""
    TOOK_COLUMN = auto()
    """Moved, rival."""
    WENT_UP = auto()
    """Moved, and the guest that the win puts on it."""
    COVERED = auto()
    """Moved, and the host, which the win sends up."""
    CARRIED_OFF = auto()
    """Moved, one of its passengers, and the guest that the win puts on that."""
    GOES_FIRST = auto()
    """The card that the win moves first. It is told only where nothing better is known."""
    WAITS = auto()
    """A card with no free host, one of its hosts, and the card that keeps that host covered."""
    WAITS_FOR_ITSELF = auto()
    CARRIES = auto()
    """A card with no free host, and a host among its own passengers."""
    TRAPS = auto()
    """A card that lies on a face-down one."""
    IN_THE_WAY = auto()
    """Cards that each keep a host of the one before covered."""
    NEVER = auto()
    """Cards that are proved never to leave their places."""
    BLOCKED = auto()
    """Both of those at once."""


class Reason(NamedTuple):
    fact: Fact
    places: tuple[Place, ...]
    """Where its cards lie before the losing move."""


class Loss(NamedTuple):
    """Where the game was lost, as the cards really lay."""

    number: int
    """The move, or 0 for a start that cannot be won."""
    is_exact: bool
    """If not, earlier positions are undecided, and the game was lost by this move at the latest."""
    rescue: Line = ()
    """The start of a win from the position before the move, as far as the move that makes the difference."""
    reasons: tuple[Reason, ...] = ()


class Report(NamedTuple):
    """It grows stage by stage, and nothing in it is taken back but the chances after a blunder."""

    stage: Stage = Stage.CHART
    progress: float = 0.0
    chances: tuple[float, ...] = ()
    """At the start, and after each move with its turned card seen."""
    accuracy: float = 1.0
    luck: float = 0.0
    remarks: tuple[Remark, ...] = ()
    """In the order of their moves."""
    loss: Loss | None = None

    @property
    def has_figures(self) -> bool:
        """Are the blame, the accuracy and the luck known?"""
        return self.stage in (Stage.LOSS, Stage.DONE)

    def remark_on(self, number: int) -> Remark | None:
        return next((remark for remark in self.remarks if remark.number == number), None)

    def lesson_counts(self) -> dict[str, int]:
        return dict(Counter(remark.lesson.value for remark in self.remarks if remark.lesson))

    def to_json(self) -> list[Any]:
        remarks = [[*remark[:2], line_text(remark.better), *remark[3:]] for remark in self.remarks]
        return [*self[:-2], remarks, self.loss and _loss_to_json(self.loss)]

    @staticmethod
    def from_json(data: list[Any]) -> "Report":
        stage, progress, chances, accuracy, luck, rows, loss = data
        remarks = tuple(
            Remark(number, Label(label), tuple(parse_line(better)), lesson and Lesson(lesson), bar)
            for number, label, better, lesson, bar in rows
        )
        loss = loss and _loss_from_json(loss)
        return Report(Stage(stage), progress, tuple(chances), accuracy, luck, remarks, loss)


def _loss_to_json(loss: Loss) -> list[Any]:
    return [loss.number, loss.is_exact, line_text(loss.rescue), loss.reasons]


def _loss_from_json(data: list[Any]) -> Loss:
    number, is_exact, rescue, rows = data
    reasons = tuple(Reason(Fact(fact), tuple(map(tuple, places))) for fact, places in rows)
    return Loss(number, is_exact, tuple(parse_line(rescue)), reasons)
