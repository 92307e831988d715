"""The evidence for blame. All here is worked out from a sight, with face-down cards made up for it.

The coach's chances are too rough to convict a move, so they only point out suspects.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from game.coach.advice import Advice
from game.coach.review.causes import Task, lead
from game.coach.review.verdicts import QUICK, deciding
from game.coach.sight import Line, Sight
from game.rules.cards import Card
from game.rules.position import replay
from game.solver.board import Work
from game.solver.search import Verdict

_SHUFFLES = 20
_MOST_SURVIVED = 1
_LEAST_SAVED = 8
"""Of the shuffles: how many a blunder may leave unproved, and how many the better plan must keep winnable."""

_CLEAR = 0.05
_PROMISING = 0.07
_STANDARD_ERRORS = 2.0
_BATCH, _BATCHES = 12, 3
_TURNS = 2
"""Further turns add more noise than they take away error."""

_Glance: TypeAlias = Callable[[Sight], Work[Advice]]


class Gap(NamedTuple):
    size: float
    is_clear: bool
    shares: dict[Task, float]
    """How much of the gap goes with each task: it is summed over the pairs in which only one side does it."""


def shuffles(sight: Sight) -> Iterator[list[Card]]:
    """Orders of the face-down cards, the same on every run. In each round every card takes every place."""
    random, cards = Random(str(sight)), sight.unseen()
    while True:
        random.shuffle(cards)
        for shift in random.sample(range(len(cards)), len(cards)):
            yield cards[shift:] + cards[:shift]


def share_left(sight: Sight, line: Line = ()) -> Work[float | None]:
    """If nearly every shuffle is proved lost after ``line``, the share of the others."""
    survived = yield from _counting(sight, line, (Verdict.WON, Verdict.UNKNOWN), _MOST_SURVIVED + 1)
    return None if survived > _MOST_SURVIVED else survived / _SHUFFLES


def is_saving(sight: Sight, line: Line) -> Work[bool]:
    """Can many of the shuffles be won after ``line``?"""
    return (yield from _counting(sight, line, (Verdict.WON,), _LEAST_SAVED)) == _LEAST_SAVED


def _counting(sight: Sight, line: Line, verdicts: tuple[Verdict, ...], enough: int) -> Work[int]:
    count = 0
    for cards in islice(shuffles(sight), _SHUFFLES):
        count += (yield from deciding(replay(sight.filled(cards), line)[-1], QUICK)) in verdicts
        yield 1
        if count == enough:
            break
    return count


def weighing(glance: _Glance, sight: Sight, ours: Line, theirs: Line) -> Work[Gap]:
    """The coach plays on after two lines, in pairs, until the gap is clear or small."""
    orders, gaps = shuffles(sight), []
    pairs = []
    for _ in range(_BATCHES):
        for cards in islice(orders, _BATCH):
            our_chance, our_end = yield from _playing_on(glance, sight.after(ours), cards)
            their_chance, their_end = yield from _playing_on(glance, sight.after(theirs), cards)
            gaps.append(our_chance - their_chance)
            pairs.append((our_end, their_end))
        gap, error = fmean(gaps), stdev(gaps) / len(gaps) ** 0.5
        is_clear = gap - _STANDARD_ERRORS * error >= _CLEAR
        if is_clear or gap < _PROMISING:
            break
    shares = defaultdict[Task, float](float)
    for size, ends in zip(gaps, pairs, strict=True):
        for task, count in lead(*ends).items():
            if count:
                shares[task] += count * size / len(gaps)
    return Gap(round(max(gap, 0.0), 4), is_clear, dict(shares))


def _playing_on(glance: _Glance, sight: Sight, cards: list[Card]) -> Work[tuple[float, Sight]]:
    """The coach's chance a few turns later, and the table then. ``cards`` turn up in their order.

    With no card turning it is a dead end.
    """
    chance = 0.0
    for card in cards[:_TURNS]:
        if sight.turning is None:
            break
        sight = sight.reveal(card)
        chance, plan = yield from glance(sight)
        if sight.is_open:
            break
        sight = sight.after(plan or ())
    return chance, sight
