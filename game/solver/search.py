"""The solver's front door: a search that runs in slices, and ``solve``, which runs one to the end."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from time import perf_counter
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.beam import beam
from game.solver.board import Board, Work


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...] | None
    nodes: int
    seconds: float


class Search:
    def __init__(
        self,
        position: Position,
        guide: tuple[Position, Sequence[Move]] | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        self.nodes = 0
        self.seconds = 0.0
        self._clock = clock
        self._solution: Solution | None = None
        self._work = self._decide(position)

    def _decide(self, position: Position) -> Work[tuple[Verdict, tuple[Move, ...] | None]]:
        from game.rules.stuck import ProgressSearch

        board = Board(position)
        for width in (1, 4, 16, 64, 256, 1024, 4096, 16384):
            steps = yield from beam(board, width)
            if steps is not None:
                line = board.moves(steps)
                assert replay(position, line)[-1].is_won
                return Verdict.WON, line
        stuck = ProgressSearch(position)
        while not stuck.advance(20):
            yield 20
        return Verdict.LOST if stuck.is_stuck else Verdict.UNKNOWN, None

    def advance(self, seconds: float) -> Solution | None:
        start, before = self._clock(), self.seconds
        while self._solution is None:
            try:
                self.nodes += next(self._work)
            except StopIteration as end:
                self._solution = Solution(
                    end.value[0], end.value[1], self.nodes, before + self._clock() - start
                )
            self.seconds = before + self._clock() - start
            if self.seconds - before >= seconds:
                break
        return self._solution


def solve(position: Position, seconds: float = 10, clock: Callable[[], float] = perf_counter) -> Solution:
    search = Search(position, clock=clock)
    return search.advance(seconds) or Solution(Verdict.UNKNOWN, None, search.nodes, search.seconds)
