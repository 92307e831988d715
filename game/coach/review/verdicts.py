"""The solver's word on positions, on a budget of nodes, so that a review is the same on every machine."""

from math import inf

from game.rules.moves import Move
from game.rules.position import Position
from game.solver.board import Work
from game.solver.search import Search, Verdict

THOROUGH = 20_000
QUICK = 1000
_SLICE = 10


def deciding(position: Position, nodes: int) -> Work[Verdict]:
    """It stops at the first win that the search finds, since shortening that is most of the work."""
    return _advancing(Search(position), nodes)


def winning_line(position: Position) -> Work[tuple[Move, ...]]:
    """Empty unless a win is found."""
    search = Search(position)
    yield from _advancing(search, THOROUGH)
    while search.has_win and not search.advance(inf, _SLICE):
        yield _SLICE
    return search.conclude().line or ()


def _advancing(search: Search, nodes: int) -> Work[Verdict]:
    for _ in range(nodes):
        solution = search.advance(inf, 1)
        if search.has_win:
            return Verdict.WON
        if solution:
            return solution.verdict
        yield 1
    return Verdict.UNKNOWN
