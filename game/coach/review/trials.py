"""Moves that the player tries out: what any move gains or loses, and whether a better way has been found."""

from collections.abc import Sequence

from game.coach.review.blame import is_saving
from game.coach.review.causes import explain
from game.coach.review.hindsight import is_settled_by
from game.coach.review.judge import Judge, Ruling
from game.coach.review.reason import Cause
from game.coach.review.remarks import remarking, shares_of
from game.coach.review.report import Appraisal, Label, Outcome
from game.coach.sight import Line, Sight
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Work
from game.solver.search import Verdict

_LEAST_EXPLAINED = 0.02
_MOST_OF_COST = 0.5
"""A mistake that is put off by a move or two may pass as too small to blame, but not as better."""


def estimating(judge: Judge, sight: Sight, move: Move) -> Work[Appraisal]:
    """At once, by the coach's values alone: the best plan with the move against the best of all."""
    before = yield from judge.chance(sight)
    if (yield from judge.is_sound(sight, move)):
        return Appraisal(before, before)
    if sight.is_open:
        after = yield from judge.chance(Sight.of(sight.filled(sight.unseen()).play(move)))
        return Appraisal(before, after)
    way_on = yield from judge.way_on(sight, move)
    return (yield from _explained(judge, sight, move, Appraisal(before, way_on.chance if way_on else 0.0)))


def appraising(judge: Judge, position: Position, move: Move) -> Work[Appraisal]:
    """With the judge's verdict, and its measure of the cost where it has taken one."""
    sight = Sight.of(position)
    found = yield from estimating(judge, sight, move)
    ruling = yield from judge.ruling(sight, move)
    if ruling.plan and found.before is not None:
        measured = Appraisal(found.before, round(max(found.before - ruling.cost, 0.0), 4))
        found = yield from _explained(judge, sight, move, measured)
    remark = yield from remarking(judge, position, move)
    return found._replace(reason=remark.reason if remark else found.reason, remark=remark, is_final=True)


def _explained(judge: Judge, sight: Sight, move: Move, found: Appraisal) -> Work[Appraisal]:
    if found.cost < _LEAST_EXPLAINED:
        return found
    plan = (yield from judge.plans(sight))[0].moves
    shares = yield from shares_of(judge, sight, move, Ruling(plan=plan))
    reason = explain(sight.filled(sight.unseen()), move, plan, shares).reason
    return found if reason.cause is Cause.NONE else found._replace(reason=reason)


def judging_try(
    judge: Judge, position: Position, move: Move, shown: Sequence[Line], line: Line
) -> Work[Outcome]:
    """Is ``line`` a better way than the labelled ``move``? Those that are ``shown`` as such always are.

    A try is judged as the move was: by sight if that was blamed, or else by the cards as they lay.
    """
    if any(line == each[: len(line)] for each in shown):
        return Outcome.FOUND if line in shown else Outcome.GOING
    sight = Sight.of(position)
    ruling = yield from judge.ruling(sight, move)
    if ruling.label is None or sight.is_open:
        verdict = yield from judge.verdict(replay(position, line)[-1])
        if verdict is not Verdict.WON:
            return Outcome.WRONG if verdict is Verdict.LOST else Outcome.UNDECIDED
        return Outcome.FOUND if (yield from is_settled_by(position, move, line)) else Outcome.GOING
    cost = 0.0
    for count, tried in enumerate(line, 1):
        own = yield from judge.ruling(sight.after(line[: count - 1]), tried)
        cost += own.cost
        if own.label:
            return Outcome.WRONG
        if sight.after(line[:count]).turning is not None:
            line = line[:count]  # Blame goes by sight, so a try ends with the first card that it learns of.
            break
    if ruling.label is Label.BLUNDER:
        is_better = yield from is_saving(sight, line)
    else:
        is_better = cost <= _MOST_OF_COST * ruling.cost
    if not is_better:
        return Outcome.WRONG
    return Outcome.GOING if sight.after(line).turning is None else Outcome.FOUND
