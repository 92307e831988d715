"""Look into the move that lost a game. The progress is a way round it, and the result its label."""

from game.coach.review.hindsight import rescuing
from game.coach.review.report import Label
from game.coach.review.whole import blaming
from game.rules.moves import line_text, parse_line
from game.rules.position import Position, replay
from game.worker.jobs import Run, quietly


def run(position: str, moves: str, number: int) -> Run:
    start, line = Position.parse(position), parse_line(moves)
    before = replay(start, line[: number - 1])[-1]
    yield line_text((yield from quietly(rescuing(before, line[number - 1]))))
    remark = yield from quietly(blaming(start, line, number))
    return remark.label if remark else Label.UNLUCKY
