"""Judge the player's try at a better line than ``move``. The result is an Outcome."""

from game.coach.review.attempt import judging
from game.coach.review.report import Label, Remark
from game.rules.moves import Move, parse_line
from game.rules.position import Position
from game.worker.jobs import Run, quietly


def run(position: str, move: str, label: str, better: str, line: str, bar: float = 0.0) -> Run:
    remark = Remark(0, Label(label), tuple(parse_line(better)), bar=bar)
    return quietly(judging(Position.parse(position), Move.parse(move), remark, tuple(parse_line(line))))
