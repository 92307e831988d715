"""The review's front door: a game in, and ever fuller reports out."""

from collections.abc import Generator, Sequence
from typing import TypeAlias

from game.coach.review import blame, chart
from game.coach.review.chart import Choice, Stretch
from game.coach.review.hindsight import finding_loss
from game.coach.review.lessons import lesson_of
from game.coach.review.orders import sharpened
from game.coach.review.report import Label, Line, Remark, Report, Stage
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Work
from game.solver.slices import finish

Reviewing: TypeAlias = Generator[Report | int, None, Report]
"""It pauses often, and yields a report whenever there is more to show."""

_SHARES = {
    Stage.CHART: (0, 0.25),
    Stage.BLUNDERS: (0.25, 0.5),
    Stage.MISTAKES: (0.5, 0.9),
    Stage.LOSS: (0.9, 1),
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
        report = report._replace(chances=chart.chances_of(stretches))
        yield _at(report, Stage.CHART, span.stop / len(sights))

    is_thrown_away = False
    for place, span in enumerate(chart.spans(sights)):
        # The coach does not always see that a game is dead, and the chart would rise again after a blunder.
        left = (yield from blame.share_left(sights[span.start])) if is_thrown_away else None
        stretch = stretches[place] if left is None else chart.capped(stretches[place], -1, left)
        stretches[place], blunders = yield from _finding_blunders(stretch, span.start)
        is_thrown_away = left is not None or bool(blunders)
        report = _with(report._replace(chances=chart.chances_of(stretches)), *blunders)
        yield _at(report, Stage.BLUNDERS, span.stop / len(sights))

    given_away = []
    for number, choice in enumerate((choice for stretch in stretches for choice in stretch.choices), 1):
        if report.remark_on(number):
            given_away.append(choice.gap)
            continue
        weight = yield from blame.weighing(choice)
        given_away.append(weight.given_away)
        if weight.is_mistake:
            report = _with(report, _mistake(number, choice))
        if weight.given_away:
            yield _at(report, Stage.MISTAKES, number / len(moves))

    report = report._replace(
        accuracy=chart.accuracy_of(given_away), luck=chart.luck_of(stretches, given_away)
    )
    yield _at(report, Stage.LOSS, 0)
    loss = yield from finding_loss(positions, moves)
    if loss and loss.is_exact and loss.number and not report.remark_on(loss.number):
        report = _with(report, Remark(loss.number, Label.UNLUCKY, loss.rescue))
    return report._replace(stage=Stage.DONE, progress=1.0, loss=loss)


def blaming(start: Position, moves: Sequence[Move], number: int) -> Work[Remark | None]:
    """The blame, if any, that a whole review gives the move that lost."""
    sights = [Sight.of(position) for position in replay(start, moves)]
    span = next(span for span in chart.spans(sights) if number - 1 in span)
    stretch = yield from _charting(sights, moves, span, ())
    stretch = stretch._replace(choices=stretch.choices[: number - span.start])
    stretch, blunders = yield from _finding_blunders(stretch, span.start)
    if blunders and blunders[-1].number == number:
        return blunders[-1]
    choice = stretch.choices[-1]
    return _mistake(number, choice) if (yield from blame.weighing(choice)).is_mistake else None


def _charting(
    sights: Sequence[Sight], moves: Sequence[Move], span: range, chances: Sequence[float]
) -> Work[Stretch]:
    earlier = chances[-1] if chances else 0.5
    return chart.charting(sights[span.start : span.stop], moves[span.start : span.stop], earlier)


def _finding_blunders(stretch: Stretch, moves_before: int) -> Work[tuple[Stretch, list[Remark]]]:
    """The stretch comes back with no more chance after a blunder than that has left."""
    blunders = []
    for index in range(len(stretch.choices)):
        if blunder := (yield from blame.finding_blunder(stretch.choices[index])):
            stretch = chart.capped(stretch, index, blunder.chance_left)
            blunders.append(
                _remark(moves_before + index + 1, Label.BLUNDER, stretch.choices[index], blunder.better)
            )
    return stretch, blunders


def _mistake(number: int, choice: Choice) -> Remark:
    return _remark(
        number, Label.MISTAKE, choice, sharpened(choice.sight, choice.move, choice.best.plan or ())
    )


def _remark(number: int, label: Label, choice: Choice, better: Line) -> Remark:
    bar = round(choice.best.chance - choice.gap / 3, 4)
    return Remark(number, label, better, lesson_of(choice.sight, choice.move, better), bar)


def _with(report: Report, *remarks: Remark) -> Report:
    return report._replace(remarks=tuple(sorted((*report.remarks, *remarks), key=lambda each: each.number)))


def _at(report: Report, stage: Stage, share: float) -> Report:
    first, last = _SHARES[stage]
    return report._replace(stage=stage, progress=round(first + share * (last - first), 2))
