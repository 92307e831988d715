"""The chance move by move, and what each move gave away. It is given sights alone."""

from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from game.coach.advice import Advice, advising, chance
from game.coach.review.orders import is_in_plan
from game.coach.review.report import Line
from game.coach.review.verdicts import bisecting
from game.coach.sight import Sight
from game.rules.finish import is_safe_up
from game.rules.moves import FOUNDATION, Move
from game.solver.blind import is_shuttle
from game.solver.board import Work


class Choice(NamedTuple):
    """A move of the player's, beside the best that the coach knows there."""

    sight: Sight
    move: Move
    best: Advice
    after: Advice
    """The best way on after the move. If the move turns a card, its plan is empty and the card unseen."""
    is_sound: bool
    """It is a move of the coach's plan, or one that can do no harm."""

    @property
    def gap(self) -> float:
        """What it seems to give away. The best of many plans is overrated, so this is mostly too much."""
        return 0.0 if self.is_sound else max(self.best.chance - self.after.chance, 0.0)


class Stretch(NamedTuple):
    """Moves during which nothing is learned: only the last may turn a card."""

    chance: float
    """At its start."""
    choices: list[Choice]


def is_open(sight: Sight) -> bool:
    """Is every card known? A last face-down one is, by elimination."""
    return sum(sight.hidden) <= 1


def spans(sights: Sequence[Sight]) -> Iterator[range]:
    """The indices of the sights of each stretch. Once every card is known, all the rest is one."""
    first = 0
    for index in range(1, len(sights)):
        if sights[index].hidden != sights[first].hidden and not is_open(sights[first]):
            yield range(first, index)
            first = index
    yield range(first, len(sights))


def charting(sights: Sequence[Sight], moves: Sequence[Move], earlier: float) -> Work[Stretch]:
    """One stretch: a move is made from each sight, but perhaps the last. ``earlier`` is the chance so far."""
    if is_open(sights[0]):
        return (yield from _charting_open(sights, moves, earlier))
    bests: list[Advice] = []
    is_sound = []
    for index, sight in enumerate(sights):
        move = moves[index] if index < len(moves) else None
        held = _rest_of(bests[-1], moves[index - 1]) if bests else None
        if held and (held.plan is None or held.plan[0] == move):
            best = held
        else:
            best = yield from advising(sight)
            if held and held.chance > best.chance and not (move and _starts_with(best, move)):
                best = held
        bests.append(best)
        is_sound.append(
            bool(move and (is_in_plan(sight, move, best.plan or ()) or _is_harmless(sight, move)))
        )

    # Backwards, since the player's own way on may be better than any that the coach had found.
    after = bests[-1] if len(moves) < len(sights) else Advice(chance(sights[-1].play(moves[-1])), ())
    choices = []
    for index in reversed(range(len(moves))):
        best = bests[index]
        if after.plan is not None and (best.plan is None or after.chance > best.chance):
            best = Advice(after.chance, (moves[index], *after.plan))
        choices.append(Choice(sights[index], moves[index], best, after, is_sound[index]))
        after = best
    return Stretch(after.chance, choices[::-1])


def _starts_with(advice: Advice, move: Move) -> bool:
    return advice.plan is not None and advice.plan[:1] == (move,)


def _rest_of(advice: Advice, move: Move) -> Advice | None:
    """What is left of the advice after a move. Where no card could be turned, none can after it."""
    if advice.plan is None:
        return advice
    return advice._replace(plan=advice.plan[1:]) if _starts_with(advice, move) else None


def _is_harmless(sight: Sight, move: Move) -> bool:
    """Can it be taken back, or does it send up a card that nothing could need?"""
    position = sight.filled(sight.unseen())
    if move.target == FOUNDATION:
        return is_safe_up(position, position.base_of(move))
    return position.is_idle(move) or is_shuttle(position, move)


def _charting_open(sights: Sequence[Sight], moves: Sequence[Move], earlier: float) -> Work[Stretch]:
    """The solver sees no more than the player here. Where it cannot decide, the chance stays as it was."""
    last_won, first_lost, _ = yield from bisecting([sight.filled(sight.unseen()) for sight in sights])
    won = 0 if last_won is None else last_won + 1
    lost = len(sights) if first_lost is None else first_lost
    chances = [1.0] * won + [1.0 if won else earlier] * (lost - won) + [0.0] * (len(sights) - lost)
    choices = [
        Choice(sight, move, Advice(before, None), Advice(after, None), is_sound=not won == lost == number)
        for number, (sight, move, before, after) in enumerate(
            zip(sights, moves, chances, chances[1:], strict=False), 1
        )
    ]
    return Stretch(chances[0], choices)


def capped(stretch: Stretch, index: int, most: float) -> Stretch:
    """The stretch, now that at most ``most`` is known to be left after its move ``index`` (-1: at once)."""

    def cap(advice: Advice) -> Advice:
        return advice._replace(chance=min(advice.chance, most))

    choices = stretch.choices
    later = [
        choice._replace(best=cap(choice.best), after=cap(choice.after)) for choice in choices[index + 1 :]
    ]
    if index < 0:
        return Stretch(min(stretch.chance, most), later)
    own = choices[index]._replace(after=cap(choices[index].after))
    return stretch._replace(choices=[*choices[:index], own, *later])


def chances_of(stretches: Sequence[Stretch]) -> tuple[float, ...]:
    """As far as these stretches tell: a move that turns a card has its chance from the next."""
    chances = []
    for stretch in stretches:
        chances.append(stretch.chance)
        chances += [choice.after.chance for choice in stretch.choices if choice.after.plan != ()]
    return tuple(chances)


def accuracy_of(given_away: Iterable[float]) -> float:
    return round(prod((1 - share for share in given_away), start=1.0), 4)


def luck_of(stretches: Sequence[Stretch], given_away: Sequence[float]) -> float:
    """Each turned card gives the chance once it is seen, less what was left of the chance before."""
    moves = sum(len(stretch.choices) for stretch in stretches[:-1])
    return round(stretches[-1].chance - stretches[0].chance + sum(given_away[:moves]), 4)


def played(sight: Sight, line: Line) -> Sight:
    for move in line:
        sight = sight.play(move)
    return sight
