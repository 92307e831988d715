"""The solver's entry point: a search that runs in slices, and ``solve``, which runs one on a budget."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import count
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeAlias

from game.rules.errors import InputError
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Board, Step, Work
from game.solver.model import holds_for
from game.solver.planner import Planner
from game.solver.shorten import shorten, without_loops
from game.solver.styles import guided_style, natural_style
from game.solver.tableau import Tableau
from game.solver.walk import MOST_POSITIONS, Walk

Guide: TypeAlias = tuple[Position, Sequence[Move]]
"""A nearby position, and a line that wins it."""

_GUIDED_ROUNDS = 30
_FIRST_ROUNDS = 10
_MOST_ROUNDS = 500


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...] | None
    """The winning moves, replayed through the rules. None unless won."""
    nodes: int
    """Units of work. A decided position always takes the same number, on any machine."""
    seconds: float


class Search:
    """Decides a position a slice at a time. To cancel it, drop it."""

    def __init__(
        self, position: Position, guide: Guide | None = None, clock: Callable[[], float] = perf_counter
    ) -> None:
        self._clock = clock
        self._progress = _Progress()
        # The work does not refer to this object, so that dropping it frees the memory at once.
        self._work = _decide(position, guide, self._progress)
        self.seconds = 0.0
        self._solution: Solution | None = None

    def advance(self, seconds: float, nodes: float = inf) -> Solution | None:
        """Search on for that long, or that many nodes. None while undecided.

        The verdict is unknown only when the search has nothing left to try within its memory.
        """
        progress, start = self._progress, self._clock()
        last_node = progress.nodes + nodes
        while self._solution is None:
            try:
                progress.nodes += next(self._work)
            except StopIteration as end:
                verdict, line = end.value
                self._solution = Solution(verdict, line, progress.nodes, self.seconds + self._clock() - start)
            if progress.nodes >= last_node or self._clock() - start >= seconds:
                break
        self.seconds += self._clock() - start
        return self._solution

    @property
    def has_win(self) -> bool:
        """True from the moment when a win is found, before it is shortened."""
        return self._progress.has_win

    def conclude(self) -> Solution:
        """The answer as it stands. A win that is still being shortened is finished first."""
        solution = self.advance(inf) if self._progress.has_win else self._solution
        return solution or Solution(Verdict.UNKNOWN, None, self._progress.nodes, self.seconds)


def solve(
    position: Position, seconds: float = 10, nodes: float = inf, clock: Callable[[], float] = perf_counter
) -> Solution:
    """Decide ``position`` within ``seconds`` on ``clock``, and within ``nodes``."""
    search = Search(position, clock=clock)
    return search.advance(seconds, nodes) or search.conclude()


class _Progress:
    nodes = 0
    has_win = False


def _decide(
    position: Position, guide: Guide | None, progress: _Progress
) -> Work[tuple[Verdict, tuple[Move, ...] | None]]:
    passed = _positions_along(guide, position)
    if guide and position in passed:
        return Verdict.WON, (yield from without_loops(position, guide[1][passed.index(position) :]))
    board = Board(position)
    if holds_for(position.variant):
        found = yield from _find_win(board, guide if passed else None, progress)
    else:
        found = yield from _walk_alone(board)
    if isinstance(found, Verdict):
        return found, None
    progress.has_win = True
    line = yield from shorten(board, found)
    return Verdict.WON, (yield from without_loops(position, line))


def _positions_along(guide: Guide | None, position: Position) -> list[Position]:
    """The positions of a guide's line. A guide is only advice: one that is of no use gives none."""
    if guide is None or guide[0].variant != position.variant:
        return []
    try:
        passed = replay(*guide)
    except InputError:
        return []
    return passed if passed[-1].is_won else []


def _walk_alone(board: Board) -> Work[list[Step] | Verdict]:
    """Under a build rule that the model does not describe, the planner would call winnable positions lost."""
    walk = Walk(board.position)
    line = yield from walk.run(MOST_POSITIONS)
    if line is not None:
        return Tableau(board).follow(line)
    return Verdict.LOST if walk.has_proved_loss else Verdict.UNKNOWN


def _find_win(board: Board, guide: Guide | None, progress: _Progress) -> Work[list[Step] | Verdict]:
    """Run the planner in ever longer bursts, each in a new style: a single style can be very slow."""
    planner, planner_start = Planner(board), 0
    walk = None
    if guide:
        yield 1
        steps = yield from planner.run(guided_style(board, Board(guide[0]), guide[1]), _GUIDED_ROUNDS)
        if steps is not None:
            return steps
    rounds = _FIRST_ROUNDS
    seeds = count()
    while not planner.has_proved_loss:
        if planner.is_exhausted:
            # It guessed, so it has proved nothing. The walk gets as many nodes, and then a new planner.
            walk = walk or Walk(board.position)
            line = yield from walk.run(progress.nodes - planner_start)
            if line is not None:
                return Tableau(board).follow(line)
            if walk.has_proved_loss:
                break
            if walk.is_full:
                return Verdict.UNKNOWN
            planner, planner_start = Planner(board), progress.nodes
        steps = yield from planner.run(natural_style(board, next(seeds)), rounds)
        if steps is not None:
            return steps
        rounds = min(rounds + rounds // 10, _MOST_ROUNDS)
    return Verdict.LOST
