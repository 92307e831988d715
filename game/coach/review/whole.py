"""The review's front door: a game in, and ever fuller reports out."""

from collections.abc import Generator, Sequence
from typing import TypeAlias

from game.coach.advice import finish
from game.coach.review import blame, chart
from game.coach.review.chart import Choice, Stretch
from game.coach.review.hindsight import finding_loss
from game.coach.review.lessons import lesson_of
from game.coach.review.report import Label, Line, Remark, Report, Stage
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Work

Reviewing: TypeAlias = Generator[Report | int, None, Report]
"""It pauses often, and yields a report whenever there is more to show."""

_SHARES = {
    Stage.CHART: (0, 0.2),
    Stage.BLUNDERS: (0.2, 0.4),
    Stage.LOSS: (0.4, 0.5),
    Stage.MISTAKES: (0.5, 1),
}
"""Roughly where each stage starts and ends in the whole work."""


def review(start: Position, moves: Sequence[Move]) -> Report:
    return finish(reviewing(start, moves))


def reviewing(start: Position, moves: Sequence[Move]) -> Reviewing:
    positions = replay(start, moves)
    sights = [Sight.of(position) for position in positions]
    stretches: list[Stretch] = []
    report = Report()
    for span in chart.spans(sights):
        stretches.append((yield from _charting(sights, moves, span, report.chances)))
        report = _at(_with_figures(report, stretches), Stage.CHART, span.stop / len(sights))
        yield report

    number = 0
    for place in range(len(stretches)):
        for index in range(len(stretches[place].choices)):
            number += 1
            choice = stretches[place].choices[index]
            if blunder := (yield from blame.finding_blunder(choice)):
                stretches[place] = chart.capped(stretches[place], index, blunder.chance_left)
                report = _with_figures(report, stretches)
                report = _with(report, _remark(number, Label.BLUNDER, choice, blunder.better))
        report = _at(report, Stage.BLUNDERS, number / max(len(moves), 1))
        yield report

    yield _at(report, Stage.LOSS, 0)
    loss = yield from finding_loss(positions, moves)
    report = report._replace(loss=loss)
    losing = loss.number if loss and loss.is_exact else 0
    choices = dict(enumerate((choice for stretch in stretches for choice in stretch.choices), 1))
    suspects = [number for number, choice in choices.items() if blame.is_suspect(choice) or number == losing]
    suspects = [number for number in suspects if not report.remark_on(number)]
    for count, number in enumerate(sorted(suspects, key=lambda number: number != losing)):
        yield _at(report, Stage.MISTAKES, count / len(suspects))
        if remark := (yield from _finding_mistake(number, choices[number])):
            report = _with(report, remark)
        elif loss and number == losing:
            report = _with(report, Remark(number, Label.UNLUCKY, loss.rescue))
    return report._replace(stage=Stage.DONE, progress=1.0)


def blaming(start: Position, moves: Sequence[Move], number: int) -> Work[Remark | None]:
    """The blame, if any, that a whole review gives one move."""
    sights = [Sight.of(position) for position in replay(start, moves)]
    span = next(span for span in chart.spans(sights) if number - 1 in span)
    stretch = yield from _charting(sights, moves, span, ())
    for index in range(number - span.start):
        choice = stretch.choices[index]
        if blunder := (yield from blame.finding_blunder(choice)):
            if span.start + index + 1 == number:
                return _remark(number, Label.BLUNDER, choice, blunder.better)
            stretch = chart.capped(stretch, index, blunder.chance_left)
    return (yield from _finding_mistake(number, choice))


def _charting(
    sights: Sequence[Sight], moves: Sequence[Move], span: range, chances: Sequence[float]
) -> Work[Stretch]:
    earlier = chances[-1] if chances else 0.5
    return chart.charting(sights[span.start : span.stop], moves[span.start : span.stop], earlier)


def _finding_mistake(number: int, choice: Choice) -> Work[Remark | None]:
    if choice.best.plan and (yield from blame.is_mistake(choice)):
        return _remark(number, Label.MISTAKE, choice, choice.best.plan)
    return None


def _remark(number: int, label: Label, choice: Choice, better: Line) -> Remark:
    bar = round(choice.best.chance - choice.given_away / 3, 4)
    return Remark(number, label, better, lesson_of(choice.sight, choice.move, better), bar)


def _with(report: Report, remark: Remark) -> Report:
    return report._replace(remarks=tuple(sorted((*report.remarks, remark), key=lambda each: each.number)))


def _with_figures(report: Report, stretches: Sequence[Stretch]) -> Report:
    return report._replace(
        chances=chart.chances_of(stretches),
        accuracy=chart.accuracy_of(stretches),
        luck=chart.luck_of(stretches),
    )


def _at(report: Report, stage: Stage, share: float) -> Report:
    first, last = _SHARES[stage]
    return report._replace(stage=stage, progress=round(first + share * (last - first), 2))
