"""What a review finds, as the page and the command line get it. Importing this loads no coach."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from math import prod
from typing import NamedTuple

from game.coach.review.reason import Deadlock, Reason
from game.coach.sight import Line


class Label(StrEnum):
    BLUNDER = auto()
    MISTAKE = auto()
    UNLUCKY = auto()


class Remark(NamedTuple):
    """All that is said of a labelled move."""

    label: Label
    better: Line
    """From the position before the move."""
    reason: Reason
    better_loses: bool = False
    """As the cards really lay, the better line is proved to lose."""
    rescue: Line = ()
    """Of a blamed move that lost: the start of a win, unless the better line is proved to be one."""

    @property
    def is_blame(self) -> bool:
        return self.label is not Label.UNLUCKY


class Appraisal(NamedTuple):
    """What any move gains or loses against the coach's best plan. A chance is None if it is undecided."""

    before: float | None
    after: float | None
    """Before any card that the move turns is seen."""
    reason: Reason | None = None
    remark: Remark | None = None
    is_final: bool = False
    """If not, the judge has yet to speak."""

    @property
    def cost(self) -> float:
        return 0.0 if self.before is None or self.after is None else self.before - self.after


class Outcome(StrEnum):
    """Of the player's try at a better line, so far."""

    WRONG = auto()
    GOING = auto()
    FOUND = auto()
    UNDECIDED = auto()


class Loss(NamedTuple):
    """Where the game was lost, as the cards really lay."""

    number: int
    """The move, or 0 for a start that cannot be won."""
    is_exact: bool
    """If not, earlier positions are undecided, and the game was lost by this move at the latest."""
    deadlock: Deadlock = ()
    """Of a start that cannot be won."""


class Report(NamedTuple):
    """Of one line of play. It grows: first the chances, then the moves in order, and last the loss."""

    chances: tuple[float, ...] = ()
    """At the start, and after each move with its turned card seen."""
    costs: tuple[float, ...] = ()
    """The chance that each move gave away."""
    remarks: dict[int, Remark] = {}  # noqa: RUF012 (never changed in place)
    """By the move's number, counting from 1."""
    luck: float = 0.0
    loss: Loss | None = None
    progress: float = 0.0

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    @property
    def accuracy(self) -> float:
        return accuracy_of(self.costs)


class Accuracy(NamedTuple):
    """Of a player's own decisions."""

    share: float
    decisions: int
    lessons: dict[str, int]
    """How many of the blamed ones lead to each lesson."""

    @staticmethod
    def of(costs: list[float], reasons: Iterable[Reason]) -> "Accuracy":
        lessons = Counter(reason.lesson.value for reason in reasons if reason.lesson)
        return Accuracy(accuracy_of(costs), len(costs), dict(lessons))


def accuracy_of(costs: Iterable[float]) -> float:
    return round(prod((1 - cost for cost in costs), start=1.0), 4)
