"""The solver's word on positions, on a budget of nodes, so that a review is the same on every machine."""

from collections.abc import Sequence
from math import inf

from game.rules.position import Position
from game.solver.bisection import Bounds, narrow
from game.solver.board import Work
from game.solver.hints import Known
from game.solver.search import Search, Solution, Verdict

THOROUGH = 20_000
QUICK = 1000
_SLICE = 10


def deciding(position: Position, nodes: int) -> Work[Solution]:
    search = Search(position)
    for _ in range(nodes // _SLICE):
        if solution := search.advance(inf, _SLICE):
            return solution
        yield _SLICE
    return search.conclude()


def bisecting(positions: Sequence[Position]) -> Work[Bounds]:
    """Where a game, or the end of one, was lost."""
    verdicts: list[Known | None] = [None] * len(positions)
    while (bounds := narrow(verdicts)).next_question is not None:
        verdict = (yield from deciding(positions[bounds.next_question], THOROUGH)).verdict
        known: Known = "won" if verdict is Verdict.WON else "lost" if verdict is Verdict.LOST else "unknown"
        verdicts[bounds.next_question] = known
    return bounds
