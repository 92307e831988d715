"""Blunders and mistakes. All here is worked out from a sight, with face-down cards made up for it.

The coach's chances are too rough to convict a move, so they only point out suspects.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.coach.advice import Advice, advising, planning
from game.coach.review.chart import Choice, is_open, played
from game.coach.review.hindsight import rescuing
from game.coach.review.orders import sharpened
from game.coach.review.report import SHUFFLES, Line
from game.coach.review.verdicts import QUICK, deciding
from game.coach.sight import Sight
from game.rules.cards import Card
from game.rules.position import replay
from game.solver.board import Work
from game.solver.search import Verdict

_LEAST_TO_LOSE = 0.1
_MOST_SURVIVED = 1
_LEAST_SAVED = 8
"""Of the shuffles: how many a blunder may leave unproved, and how many the better plan must keep winnable."""
_PLANS_TRIED = 3

_LEAST_WEIGHED = 0.04
"""A move that seems to give away less is within the noise of the coach's values."""
_CLEAR = 0.05
_PROMISING = 0.07
_STANDARD_ERRORS = 2.0
_BATCH, _BATCHES = 12, 3
_TURNS = 2
"""Further turns add more noise than they take away error."""
_TRIAL_EFFORT = 20


class Blunder(NamedTuple):
    better: Line
    chance_left: float
    """The share of the shuffles that it is not proved to lose."""


class Weight(NamedTuple):
    given_away: float
    is_mistake: bool


def shuffles(sight: Sight) -> Iterator[list[Card]]:
    """Orders of the face-down cards, the same on every run. In each round every card takes every place."""
    random, cards = Random(str(sight)), sight.unseen()
    while True:
        random.shuffle(cards)
        for shift in random.sample(range(len(cards)), len(cards)):
            yield cards[shift:] + cards[:shift]


def finding_blunder(choice: Choice) -> Work[Blunder | None]:
    """It is one if it loses in nearly every shuffle, and a plan of the coach's saves many of them."""
    sight, move = choice.sight, choice.move
    if choice.is_sound or choice.best.chance < _LEAST_TO_LOSE:
        return None
    if is_open(sight):
        return Blunder((yield from rescuing(sight.filled(sight.unseen()), move)), 0.0)
    left = yield from share_left(sight, (move,))
    if left is None:
        return None
    others = [plan.moves for plan in (yield from planning(sight, _PLANS_TRIED))]
    for plan in dict.fromkeys([choice.best.plan, *others]):
        if plan and plan[0] != move and (yield from is_saving(sight, plan)):
            return Blunder(sharpened(sight, move, plan), left)
    return None


def share_left(sight: Sight, line: Line = ()) -> Work[float | None]:
    """If nearly every shuffle is proved lost after ``line``, the share of the others."""
    survived = yield from _counting(sight, line, (Verdict.WON, Verdict.UNKNOWN), _MOST_SURVIVED + 1)
    return None if survived > _MOST_SURVIVED else survived / SHUFFLES


def is_saving(sight: Sight, line: Line) -> Work[bool]:
    """Can many of the shuffles be won after ``line``?"""
    return (yield from _counting(sight, line, (Verdict.WON,), _LEAST_SAVED)) == _LEAST_SAVED


def _counting(sight: Sight, line: Line, verdicts: tuple[Verdict, ...], enough: int) -> Work[int]:
    count = 0
    for cards in islice(shuffles(sight), SHUFFLES):
        count += (yield from deciding(replay(sight.filled(cards), line)[-1], QUICK)).verdict in verdicts
        yield 1
        if count == enough:
            break
    return count


def weighing(choice: Choice) -> Work[Weight]:
    """The coach plays on after its own plan and after the move, in pairs, until the gap is clear or small."""
    if choice.gap < _LEAST_WEIGHED or not choice.best.plan:
        return Weight(0.0, False)
    sight, orders = choice.sight, shuffles(choice.sight)
    ours = played(sight, choice.best.plan)
    theirs = None if choice.after.plan is None else played(sight, (choice.move, *choice.after.plan))
    known: dict[Sight, Advice] = {}
    gaps = []
    for _ in range(_BATCHES):
        for cards in islice(orders, _BATCH):
            kept = (yield from _playing_on(theirs, cards, known)) if theirs else 0.0
            gaps.append((yield from _playing_on(ours, cards, known)) - kept)
        gap, error = fmean(gaps), stdev(gaps) / len(gaps) ** 0.5
        is_clear = gap - _STANDARD_ERRORS * error >= _CLEAR
        if is_clear or gap < _PROMISING:
            break
    return Weight(max(gap, 0.0), is_clear)


def _playing_on(sight: Sight, cards: list[Card], known: dict[Sight, Advice]) -> Work[float]:
    """The coach's chance a few turns later. ``cards`` turn up in their order, in whichever column."""
    chance = 0.0
    for card in cards[:_TURNS]:
        sight = sight.reveal(card)
        if sight not in known:
            known[sight] = yield from advising(sight, effort=_TRIAL_EFFORT)
        chance, plan = known[sight]
        if plan is None or is_open(sight):
            break
        sight = played(sight, plan)
    return chance
