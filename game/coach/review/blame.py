"""The evidence for blame. All here is worked out from a sight, with face-down cards made up for it.

The coach's chances are too rough to convict a move, so they only point out suspects.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import sqrt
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
_MORE_TURNS = 5
"""Further turns take away the error of the coach's values, but cost time and add noise."""

_Glance: TypeAlias = Callable[[Sight], Work[Advice]]
_Pair: TypeAlias = tuple[Sight, Sight]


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
    """The coach plays on after two lines, in pairs, until the gap is clear or small.

    One that stays in doubt may be an error of the coach's values, which more pairs would only confirm.
    So it counts if it is still there some turns later. With two decks most clear gaps are such errors too.
    """
    starts, orders = (sight.after(ours), sight.after(theirs)), shuffles(sight)
    gaps, pairs = [], []
    for _ in range(_BATCHES):
        for cards in islice(orders, _BATCH):
            size, ends = yield from _pairing(glance, starts, cards[:_TURNS])
            gaps.append(size)
            pairs.append(ends)
        gap = fmean(gaps)
        is_clear = gap - _margin(gaps) >= _CLEAR
        if is_clear or gap < _PROMISING:
            break
    if sight.variant.decks > 1 and (is_clear or gap >= _PROMISING):
        later = yield from _later_gaps(glance, starts, islice(shuffles(sight), len(gaps)))
        gap = fmean(later)
        is_clear = gap >= max(_PROMISING, _margin(later))
    elif not is_clear and gap >= _PROMISING:
        later = yield from _later_gaps(glance, starts, islice(shuffles(sight), len(gaps)))
        is_clear = fmean(later) >= _PROMISING
    shares = defaultdict[Task, float](float)
    for size, ends in zip(gaps, pairs, strict=True):
        for task, count in lead(*ends).items():
            if count:
                shares[task] += count * size / len(gaps)
    return Gap(round(max(gap, 0.0), 4), is_clear, dict(shares))


def _margin(gaps: list[float]) -> float:
    return _STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps))


def _later_gaps(glance: _Glance, starts: _Pair, orders: Iterable[list[Card]]) -> Work[list[float]]:
    gaps = []
    for cards in orders:
        gaps.append((yield from _pairing(glance, starts, cards[:_MORE_TURNS]))[0])
    return gaps


def _pairing(glance: _Glance, starts: _Pair, cards: list[Card]) -> Work[tuple[float, _Pair]]:
    """How much better the first start does, and the two tables then."""
    our_chance, our_end = yield from _playing_on(glance, starts[0], cards)
    their_chance, their_end = yield from _playing_on(glance, starts[1], cards)
    return our_chance - their_chance, (our_end, their_end)


def _playing_on(glance: _Glance, sight: Sight, cards: list[Card]) -> Work[tuple[float, Sight]]:
    """The coach's chance a few turns later, and the table then. ``cards`` turn up in their order.

    With no card turning it is a dead end.
    """
    chance = 0.0
    for card in cards:
        if sight.turning is None:
            break
        sight = sight.reveal(card)
        chance, plan = yield from glance(sight)
        if sight.is_open:
            break
        sight = sight.after(plan or ())
    return chance, sight
