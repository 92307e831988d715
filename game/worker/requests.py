"""The table of jobs: what the page can ask of the worker, and the type of each answer.

A request is a value, and equal requests are one job. It imports its code when it is run, so the page
loads none of it. ``run`` yields every few milliseconds: None, or its result so far.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.hints import Known
from game.solver.slices import quietly

if TYPE_CHECKING:
    from game.coach.review.report import Label, Outcome, Remark, Report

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


class LossFindings(NamedTuple):
    rescue: Line
    """A way round the move that lost."""
    label: "Label | None" = None
    """It is worked out last."""


@dataclass(frozen=True)
class ExplainLoss(Request[LossFindings]):
    start: Position
    moves: Line
    number: int
    """Of the move that lost, counting from 1."""

    def run(self) -> Run[LossFindings]:
        from game.coach.review.hindsight import rescuing
        from game.coach.review.report import Label
        from game.coach.review.whole import blaming

        before = replay(self.start, self.moves[: self.number - 1])[-1]
        rescue = yield from quietly(rescuing(before, self.moves[self.number - 1]))
        yield LossFindings(rescue)
        remark = yield from quietly(blaming(self.start, self.moves, self.number))
        return LossFindings(rescue, remark.label if remark else Label.UNLUCKY)


@dataclass(frozen=True)
class ReviewGame(Request["Report"]):
    start: Position
    moves: Line

    def run(self) -> "Run[Report]":
        from game.coach.review.report import Report
        from game.coach.review.whole import reviewing

        work = reviewing(self.start, self.moves)
        while True:
            try:
                pause = next(work)
            except StopIteration as end:
                report: Report = end.value
                return report
            yield pause if isinstance(pause, Report) else None


@dataclass(frozen=True)
class JudgeAttempt(Request["Outcome"]):
    """The player's try at a better ``line`` than ``move``."""

    position: Position
    move: Move
    remark: "Remark"
    line: Line

    def run(self) -> "Run[Outcome]":
        from game.coach.review.attempt import judging

        return quietly(judging(self.position, self.move, self.remark, self.line))
