"""The review's front door: lines of play in, and ever fuller reports out."""

from collections.abc import Generator, Iterable, Sequence
from typing import TypeAlias

from game.coach.review.blame import share_left
from game.coach.review.hindsight import finding_loss
from game.coach.review.judge import Judge, is_harmless
from game.coach.review.remarks import blaming, remarking
from game.coach.review.report import Accuracy, Label, Report
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Work
from game.solver.slices import finish

Reviewing: TypeAlias = Generator[Report | int, None, Report]
"""It pauses often. After each move that took work it yields the report so far."""

_CHART_SHARE, _MOVES_SHARE = 0.25, 0.7
"""Roughly, of the whole work. The rest goes to finding the loss."""
_LEAST_PROGRESS, _MOST_SILENCE = 0.03, 300
"""Each report costs the page a frame, so one waits for this much progress, or this many nodes of one deck."""
_NEARLY_DONE = 0.999
_SHARE_OF_SILENCE = 0.015
"""What that many nodes count for, of the work that is left."""


def review(start: Position, moves: Sequence[Move]) -> Report:
    return finish(reviewing(Judge(), start, moves))


def reviewing(judge: Judge, start: Position, moves: Sequence[Move]) -> Reviewing:
    """Lines that share positions share the work on them, if they share the judge."""
    positions = replay(start, moves)
    sights = [Sight.of(position) for position in positions]
    is_idle = [_changes_nothing(*made) for made in zip(sights, moves, strict=False)]
    share_of_move = 1 / max(is_idle.count(False), 1)

    chances, done = [(yield from _chance(judge, sights[0], 0.5))], 0.0
    for sight, idle in zip(sights[1:], is_idle, strict=True):
        chances.append(chances[-1] if idle else (yield from _chance(judge, sight, chances[-1])))
        if not idle:
            done += _CHART_SHARE * share_of_move
            yield Report(tuple(chances), progress=round(done, 3))

    report, left = Report(tuple(chances)), None
    for number, (sight, move) in enumerate(zip(sights, moves, strict=False), 1):
        ruling = yield from judge.ruling(sight, move)
        report = report._replace(costs=(*report.costs, ruling.cost))
        if ruling.label:
            report = yield from _with_remark(judge, report, number, positions[number - 1], move)
        # The coach does not always see that a game is dead, and the chart would rise again after a blunder.
        if ruling.label is Label.BLUNDER:
            left = ruling.left
        elif left is not None and sight.turns_card(move):
            left = yield from share_left(sights[number])
        if left is not None:
            chances[number] = min(chances[number], left)
        if not is_idle[number - 1]:
            done += _MOVES_SHARE * share_of_move
            yield report._replace(chances=tuple(chances), progress=round(done, 3))

    loss = yield from finding_loss(judge, positions)
    if loss and loss.is_exact and loss.number and loss.number not in report.remarks:
        before = loss.number - 1
        report = yield from _with_remark(judge, report, loss.number, positions[before], moves[before])
    luck = _luck(sights, chances, report.costs)
    return report._replace(chances=tuple(chances), luck=luck, loss=loss, progress=1.0)


def steadily(work: Reviewing, decks: int = 1) -> Generator[Report | None, None, Report]:
    """Its reports at an even pace. One move can take as long as fifty, so progress goes by nodes too."""
    report, left, told, silence = Report(), 1.0, -_LEAST_PROGRESS, 0
    while True:
        try:
            pause = next(work)
        except StopIteration as end:
            final: Report = end.value
            return final
        if isinstance(pause, Report):
            left *= (1 - pause.progress) / (1 - report.progress)
            report = pause
        elif (silence := silence + pause * decks) >= _MOST_SILENCE:
            left *= 1 - _SHARE_OF_SILENCE
        if silence >= _MOST_SILENCE or (report.chances and 1 - left >= told + _LEAST_PROGRESS):
            told, silence = 1 - left, 0
            yield report._replace(progress=min(told, _NEARLY_DONE))
        yield None


def rating(judge: Judge, decisions: Iterable[tuple[Position, Move]]) -> Work[Accuracy]:
    costs, reasons = [], []
    for position, move in decisions:
        sight = Sight.of(position)
        costs.append((yield from judge.ruling(sight, move)).cost)
        if remark := (yield from blaming(judge, sight, move)):
            reasons.append(remark.reason)
        yield 1
    return Accuracy.of(costs, reasons)


def _changes_nothing(sight: Sight, move: Move) -> bool:
    return is_harmless(sight, move) and not sight.turns_card(move)


def _chance(judge: Judge, sight: Sight, earlier: float) -> Work[float]:
    """Where the solver cannot decide, the chance stays as it was."""
    chance = yield from judge.chance(sight)
    return earlier if chance is None else chance


def _with_remark(judge: Judge, report: Report, number: int, position: Position, move: Move) -> Work[Report]:
    remark = yield from remarking(judge, position, move)
    remarks = {**report.remarks, number: remark} if remark else report.remarks
    return report._replace(remarks=dict(sorted(remarks.items())))


def _luck(sights: Sequence[Sight], chances: Sequence[float], costs: Sequence[float]) -> float:
    """Each turned card gives the chance once it is seen, less what was left of the chance before."""
    turns = (count for count in range(1, len(sights)) if sights[count].hidden != sights[count - 1].hidden)
    last = max((count for count in turns if not sights[count - 1].is_open), default=0)
    return round(chances[last] - chances[0] + sum(costs[:last]), 4)
