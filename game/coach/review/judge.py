"""The one judge of moves. What it says depends on the position and the move alone.

Every budget is in nodes and every seed comes from the position, so it says the same on every machine.
What it remembers only saves time.
"""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.coach.advice import Advice, Plan, chance, glancing, planning
from game.coach.review import blame
from game.coach.review.causes import Task
from game.coach.review.orders import is_in_plan
from game.coach.review.report import Label
from game.coach.review.verdicts import THOROUGH, deciding
from game.coach.sight import Line, Sight
from game.rules.finish import is_safe_up
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.solver.blind import is_shuttle
from game.solver.board import Work
from game.solver.search import Verdict

_PLANS = 3
_LEAST_TO_LOSE = 0.1
_LEAST_GAP = 0.04
"""A move that seems to give away less is within the noise of the coach's values."""
_MOST_REMEMBERED = 3000

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


class Ruling(NamedTuple):
    label: Label | None = None
    cost: float = 0.0
    """The chance that the move gives away."""
    plan: Line = ()
    """The coach's plan that it was measured against. Empty where the solver decided."""
    left: float | None = None
    """After a blunder, the share of the shuffles that are not proved lost."""
    shares: Mapping[Task, float] | None = None
    """Of the cost, if play-outs measured it."""


class _Memo(Generic[_Key, _Value]):
    """``functools.cache`` for work that pauses."""

    def __init__(self, work: Callable[[_Key], Work[_Value]]) -> None:
        self._work = work
        self._known: dict[_Key, _Value] = {}

    def __call__(self, key: _Key) -> Work[_Value]:
        if key not in self._known:
            value = yield from self._work(key)
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = value
        return self._known[key]


class Judge:
    def __init__(self) -> None:
        self.plans = _Memo[Sight, list[Plan]](lambda sight: planning(sight, _PLANS))
        self.verdict = _Memo[Position, Verdict](lambda position: deciding(position, THOROUGH))
        self._glance = _Memo[Sight, Advice](glancing)
        self._rulings = _Memo[tuple[Sight, Move], Ruling](lambda asked: self._ruling(*asked))

    def chance(self, sight: Sight) -> Work[float | None]:
        """None where every card is known and the solver cannot decide."""
        if sight.is_open:
            verdict = yield from self.verdict(sight.filled(sight.unseen()))
            return {Verdict.WON: 1.0, Verdict.LOST: 0.0}.get(verdict)
        plans = yield from self.plans(sight)
        return plans[0].chance if plans else 0.0

    def way_on(self, sight: Sight, move: Move) -> Work[Plan | None]:
        """The coach's best plan that starts with ``move``. None if no card can be turned after it."""
        after = sight.play(move)
        if after.turning is not None:
            return Plan((move,), chance(after))
        plans = yield from self.plans(after)
        return Plan((move, *plans[0].moves), plans[0].chance) if plans else None

    def is_sound(self, sight: Sight, move: Move) -> Work[bool]:
        """Is it harmless, or a move of the coach's plan?"""
        if is_harmless(sight, move):
            return True
        plans = [] if sight.is_open else (yield from self.plans(sight))
        return bool(plans) and is_in_plan(sight, move, plans[0].moves)

    def ruling(self, sight: Sight, move: Move) -> Work[Ruling]:
        """Blame goes by sight. Bad luck needs the face-down cards, and is ``is_losing`` without blame."""
        return self._rulings((sight, move))

    def is_losing(self, position: Position, move: Move) -> Work[bool]:
        """Is it proved to turn a win into a loss, as the cards lie?"""
        if (yield from self.verdict(position.play(move))) is not Verdict.LOST:
            return False
        return (yield from self.verdict(position)) is Verdict.WON

    def _ruling(self, sight: Sight, move: Move) -> Work[Ruling]:
        if (yield from self.is_sound(sight, move)):
            return Ruling()
        if sight.is_open:
            is_losing = yield from self.is_losing(sight.filled(sight.unseen()), move)
            return Ruling(Label.BLUNDER, 1.0, left=0.0) if is_losing else Ruling()
        plans = yield from self.plans(sight)
        if not plans:
            return Ruling()
        best = plans[0]
        left = (yield from blame.share_left(sight, (move,))) if best.chance >= _LEAST_TO_LOSE else None
        if left is not None:
            for plan in plans:
                if plan.moves[0] != move and (yield from blame.is_saving(sight, plan.moves)):
                    return Ruling(Label.BLUNDER, round(best.chance - left, 4), plan.moves, left=left)
            # The coach does not always see that a game is dead, and then there is nothing to give away.
            if (yield from blame.share_left(sight, best.moves)) is not None:
                return Ruling()
        way_on = yield from self.way_on(sight, move)
        if best.chance - (way_on.chance if way_on else 0.0) < _LEAST_GAP:
            return Ruling()
        gap = yield from blame.weighing(self._glance, sight, best.moves, way_on.moves if way_on else (move,))
        return Ruling(Label.MISTAKE if gap.is_clear else None, gap.size, best.moves, shares=gap.shares)


def is_harmless(sight: Sight, move: Move) -> bool:
    """Can it be taken back, or does it send up a card that nothing could need?"""
    position = sight.filled(sight.unseen())
    if move.target == FOUNDATION:
        return is_safe_up(position, position.base_of(move))
    return position.is_idle(move) or is_shuttle(position, move)
