"""The table of jobs: what the page can ask of the worker, and the type of each answer.

A request is a value, and equal requests are one job. It imports its code when it is run, so the page
loads none of it. ``run`` yields every few milliseconds: None, or its result so far.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.hints import Known
from game.solver.slices import quietly

if TYPE_CHECKING:
    from game.coach.review.judge import Judge
    from game.coach.review.report import Accuracy, Appraisal, Outcome, Report

T = TypeVar("T")
Run: TypeAlias = Generator[T | None, None, T]
Line: TypeAlias = tuple[Move, ...]

_SOLVER_SLICE_SECONDS = 0.01


class Request(ABC, Generic[T]):
    @abstractmethod
    def run(self) -> Run[T]: ...


class Solved(NamedTuple):
    verdict: Known
    line: Line


@dataclass(frozen=True)
class Solve(Request[Solved]):
    position: Position
    seconds: float
    """Waiting for other jobs takes none of them."""
    guide: tuple[Position, Line] | None = field(default=None, compare=False)
    """A nearby position and its winning line."""

    def run(self) -> Run[Solved]:
        from game.solver.search import Search

        search = Search(self.position, self.guide)
        while search.advance(_SOLVER_SLICE_SECONDS) is None and search.seconds < self.seconds:
            yield None
        solution = search.conclude()
        return Solved(solution.verdict.value, tuple(solution.line or ()))


class CoachPlan(NamedTuple):
    chance: float
    moves: Line
    """Empty if the coach sees no plan."""


@dataclass(frozen=True)
class Advise(Request[CoachPlan]):
    sight: Sight

    def run(self) -> Run[CoachPlan]:
        from game.coach.advice import advising

        chance, plan = yield from quietly(advising(self.sight))
        return CoachPlan(chance, tuple(plan or ()))


@dataclass(frozen=True)
class ProveStuck(Request[bool]):
    """For a position with too many idle moves for the page's own search."""

    position: Position

    def run(self) -> Run[bool]:
        from game.solver.dead_end import is_proved_stuck

        return quietly(is_proved_stuck(self.position))


@cache
def _judge() -> "Judge":
    """One for every job, so that a position is valued once, whichever screen asks."""
    from game.coach.review.judge import Judge

    return Judge()


@dataclass(frozen=True)
class ListPlans(Request[tuple[CoachPlan, ...]]):
    sight: Sight

    def run(self) -> Run[tuple[CoachPlan, ...]]:
        plans = yield from quietly(_judge().plans(self.sight))
        return tuple(CoachPlan(plan.chance, plan.moves) for plan in plans)


@dataclass(frozen=True)
class JudgeMove(Request["Appraisal"]):
    """An estimate comes at once, and then the verdict."""

    position: Position
    move: Move

    def run(self) -> "Run[Appraisal]":
        from game.coach.review.trials import appraising, estimating

        yield (yield from quietly(estimating(_judge(), Sight.of(self.position), self.move)))
        return (yield from quietly(appraising(_judge(), self.position, self.move)))


@dataclass(frozen=True)
class JudgeAttempt(Request["Outcome"]):
    """The player's try at a better ``line`` than ``move``, for which the review has ``shown`` these."""

    position: Position
    move: Move
    shown: tuple[Line, ...]
    line: Line

    def run(self) -> "Run[Outcome]":
        from game.coach.review.trials import judging_try

        return quietly(judging_try(_judge(), self.position, self.move, self.shown, self.line))


@dataclass(frozen=True)
class ReviewGame(Request["Report"]):
    start: Position
    moves: Line

    def run(self) -> "Run[Report]":
        from game.coach.review.whole import reviewing, steadily

        return steadily(reviewing(_judge(), self.start, self.moves), self.start.variant.decks)


@dataclass(frozen=True)
class RateDecisions(Request["Accuracy"]):
    key: int
    """It stands for the decisions, which may be too many to compare at every frame."""
    decisions: tuple[tuple[Position, Move], ...] = field(compare=False)

    def run(self) -> "Run[Accuracy]":
        from game.coach.review.whole import rating

        return quietly(rating(_judge(), self.decisions))
