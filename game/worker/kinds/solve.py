"""Decide a position."""

from collections.abc import Sequence

from game.rules.moves import line_text, parse_line
from game.rules.position import Position
from game.solver.search import Search
from game.worker.jobs import Run

_SLICE_SECONDS = 0.01


def run(position: str, seconds: float, guide: Sequence[str] = ()) -> Run:
    """``guide`` is a nearby position and its winning line. Waiting for other jobs takes no ``seconds``."""
    search = Search(
        Position.parse(position), (Position.parse(guide[0]), parse_line(guide[1])) if guide else None
    )
    while search.advance(_SLICE_SECONDS) is None and search.seconds < seconds:
        yield None
    solution = search.conclude()
    return {"verdict": solution.verdict, "line": line_text(solution.line or ())}
