"""Review a game. Its progress is the report so far."""

from game.coach.review.report import Report
from game.coach.review.whole import reviewing
from game.rules.moves import parse_line
from game.rules.position import Position
from game.worker.jobs import Run


def run(position: str, moves: str) -> Run:
    work = reviewing(Position.parse(position), parse_line(moves))
    while True:
        try:
            pause = next(work)
        except StopIteration as end:
            return end.value.to_json()
        yield pause.to_json() if isinstance(pause, Report) else None
