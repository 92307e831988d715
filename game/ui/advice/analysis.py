"""What the solver and the coach have found out, and the jobs that find out more."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.moves import Move
from game.rules.position import Position
from game.solver.hints import Knowledge, Known
from game.ui.advice.plans import Plans
from game.ui.work.job import Job, Jobs
from game.worker.requests import JudgeMove, Solve, Solved

if TYPE_CHECKING:
    from game.coach.review.report import Appraisal

THINK_SECONDS = 10
LOOK_BACK_SECONDS = 4
"""For a position that is not in view. A shorter search that ends undecided is no verdict at all."""


class Analysis:
    def __init__(self) -> None:
        self.knowledge = Knowledge()
        self.plans = Plans()
        self._searched: dict[Position, float] = {}
        """The longest search that each undecided position has had, in seconds."""
        self._last_won: Position | None = None
        self._guide: tuple[Position, tuple[Move, ...]] | None = None
        self._losses: dict[JudgeMove, Appraisal] = {}

    def verdict(self, position: Position) -> Known | None:
        return self.knowledge.verdict(position)

    def seconds_searched(self, position: Position) -> float:
        return self._searched.get(position, 0)

    def solve_jobs(self, position: Position, seconds: float, near: Position | None = None) -> Jobs:
        """None, once the position is decided or has had a search as long. ``near`` is a known win."""
        if self.verdict(position) in ("won", "lost") or self.seconds_searched(position) >= seconds:
            return []
        request = Solve(position, seconds, self._guide_from(near or self._last_won))
        return [Job(request, partial(self._take_solution, request))]

    def verdict_jobs(self, position: Position, start: Position, seconds: float = THINK_SECONDS) -> Jobs:
        """If ``position`` is lost, the ``start`` tells whether a move is to blame."""
        if self.verdict(position) == "lost":
            return self.solve_jobs(start, LOOK_BACK_SECONDS)
        return self.solve_jobs(position, seconds)

    def _take_solution(self, request: Solve, solved: Solved) -> None:
        if solved.verdict == "won":
            self.knowledge.learn_win(request.position, solved.line)
        elif solved.verdict == "lost":
            self.knowledge.learn(request.position, "lost")
        else:
            self._searched[request.position] = request.seconds
            if request.seconds >= LOOK_BACK_SECONDS:
                self.knowledge.learn(request.position, "unknown")

    def _guide_from(self, won: Position | None) -> tuple[Position, tuple[Move, ...]] | None:
        """A nearby win guides the solver, which then seldom has to search."""
        if won and not (self._guide and self._guide[0] == won):
            line = tuple(self.knowledge.line(won))
            self._guide = (won, line) if line else None
        return self._guide

    def note_position(self, position: Position, finishing_line: list[Move] | None) -> None:
        """The game stands here."""
        if finishing_line and self.verdict(position) != "won":
            self.knowledge.learn_win(position, finishing_line)
        if self.verdict(position) == "won":
            self._last_won = position

    def note_move(self, before: Position, after: Position) -> None:
        """No move leads out of a lost position."""
        if self.verdict(before) == "lost":
            self.knowledge.learn(after, "lost")

    def loss(self, request: JudgeMove) -> "Appraisal | None":
        """The judge's last word on the move that lost."""
        return self._losses.get(request)

    def loss_jobs(self, request: JudgeMove) -> Jobs:
        return [] if self.loss(request) else [Job(request, partial(self._take_loss, request))]

    def _take_loss(self, request: JudgeMove, appraisal: "Appraisal") -> None:
        if appraisal.is_final:
            self._losses = {request: appraisal}
