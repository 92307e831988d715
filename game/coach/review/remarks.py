"""From the judge's ruling on a move to all that is said of it: the better line, and the reason."""

from collections.abc import Mapping

from game.coach.digging import can_turn
from game.coach.review.causes import Task, explain, lead
from game.coach.review.hindsight import rescuing
from game.coach.review.judge import Judge, Ruling
from game.coach.review.orders import needed_for
from game.coach.review.outs import counting_outs
from game.coach.review.reason import Cause, Reason, Topic
from game.coach.review.report import Label, Remark
from game.coach.sight import Line, Sight
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Work
from game.solver.search import Verdict

_MOST_REPAIRS = 3
_LEAST_SHARE_OF_OUTS = 0.5


def remarking(judge: Judge, position: Position, move: Move) -> Work[Remark | None]:
    """The one verdict on a move, wherever it is asked for."""
    if remark := (yield from blaming(judge, Sight.of(position), move)):
        verdict = yield from judge.verdict(replay(position, remark.better)[-1])
        if verdict is not Verdict.WON and (yield from judge.is_losing(position, move)):
            remark = remark._replace(rescue=(yield from rescuing(position, move)))
        return remark._replace(better_loses=verdict is Verdict.LOST)
    if not (yield from judge.is_losing(position, move)):
        return None
    rescue = yield from rescuing(position, move)
    return Remark(Label.UNLUCKY, rescue, explain(position, move, rescue, {}, may_peek=True).reason)


def blaming(judge: Judge, sight: Sight, move: Move) -> Work[Remark | None]:
    """By the face-up cards alone."""
    ruling = yield from judge.ruling(sight, move)
    if ruling.label is None:
        return None
    position = sight.filled(sight.unseen())
    if sight.is_open:
        rescue = yield from rescuing(position, move)
        return Remark(ruling.label, rescue, explain(position, move, rescue, {}).reason)
    plan = yield from _without_blame(judge, sight, ruling.plan)
    shares = yield from shares_of(judge, sight, move, ruling._replace(plan=plan))
    reason, shown_by = explain(position, move, plan, shares)
    reason = yield from _with_outlook(judge, sight, move, ruling._replace(plan=plan), reason)
    if shown_by is not None and not reason.outs:
        short = needed_for(sight, plan, shown_by)
        if (yield from _without_blame(judge, sight, short)) == short:
            return Remark(ruling.label, short, reason)
    return Remark(ruling.label, plan, reason)


def shares_of(judge: Judge, sight: Sight, move: Move, ruling: Ruling) -> Work[Mapping[Task, float]]:
    """As the play-outs measured them, or with none by the two plans as far as the next turned card."""
    if ruling.shares:
        return ruling.shares
    way_on = yield from judge.way_on(sight, move)
    return lead(sight.after(ruling.plan), sight.after(way_on.moves if way_on else [move]))


def _without_blame(judge: Judge, sight: Sight, plan: Line) -> Work[Line]:
    """A plan is found from its start, so the judge may know better halfway. Then its way is taken."""
    count, repairs = 0, 0
    while count < len(plan):
        ruling = yield from judge.ruling(sight.after(plan[:count]), plan[count])
        if ruling.label is None:
            count += 1
        elif repairs < _MOST_REPAIRS:
            plan, repairs = plan[:count] + ruling.plan, repairs + 1
        else:
            break
    return plan[:count]


def _with_outlook(judge: Judge, sight: Sight, move: Move, ruling: Ruling, reason: Reason) -> Work[Reason]:
    """Add that no card can be turned after the move, or the outs if they make half of what it costs."""
    way_on = yield from judge.way_on(sight, move)
    if sight.after(ruling.plan).turning is None:
        return reason
    if way_on is None:
        reason = reason._replace(is_dead_end=(yield from can_turn(sight.play(move))) is False)
    elif outs := (yield from counting_outs(sight, way_on.moves, ruling.plan)):
        best = (yield from judge.plans(sight))[0]
        lost_to_outs = best.chance * (len(outs.after_move) - len(outs.after_better)) / len(outs.unseen)
        if reason.cause is Cause.NONE or lost_to_outs >= _LEAST_SHARE_OF_OUTS * ruling.cost:
            reason = reason._replace(outs=outs)
    if reason.cause is Cause.NONE and (reason.outs or reason.is_dead_end):
        return reason._replace(cause=Cause.OUTS if reason.outs else Cause.DEAD_END, lesson=Topic.TURNING)
    return reason
