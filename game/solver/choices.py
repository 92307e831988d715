"""The orderings assumed so far, and what dead ends have taught: conflict-driven clause learning."""

from typing import NamedTuple, TypeAlias

from game.solver.board import members
from game.solver.model import Ordering

_Orderings: TypeAlias = int
"""A set with one bit for each ordering met so far. An ordering and its reverse are neighbours."""

_BLAME_GROWTH = 1.05
_MOST_DEAD_ENDS = 4000


class _Assumption(NamedTuple):
    number: int
    cause: _Orderings
    """The assumptions that forced this one."""


class Choices:
    def __init__(self) -> None:
        self._dead_ends: list[_Orderings] = []
        """Sets of orderings that no winning game has all of."""
        self._orderings: list[Ordering] = []
        self._numbers: dict[Ordering, int] = {}
        self._levels: list[list[_Assumption]] = [[]]
        """Level 0 is what holds in every win. Each later one is a free choice and what it forces."""
        self._blame: dict[int, float] = {}
        self._blame_unit = 1.0

    def restart(self) -> None:
        """Take back every free choice, and forget the longest dead ends if there are too many."""
        del self._levels[1:]
        if len(self._dead_ends) > _MOST_DEAD_ENDS:
            self._dead_ends = sorted(self._dead_ends, key=int.bit_count)[: _MOST_DEAD_ENDS // 2]
        self._blame = {pair: blame / self._blame_unit for pair, blame in self._blame.items()}
        self._blame_unit = 1.0

    def assumed(self) -> list[Ordering]:
        return [self._orderings[number] for level in self._levels for number, _ in level]

    def choose(self, options: list[Ordering]) -> None:
        """Assume the open ordering that recent dead ends had most to do with, the first on a tie."""
        best = max(options, key=lambda option: self._blame.get(self._numbers.get(option, -1) // 2, 0))
        self._levels.append([_Assumption(self._number(best), 0)])

    def _number(self, ordering: Ordering) -> int:
        if ordering not in self._numbers:
            for each in (ordering, (ordering[1], ordering[0])):
                self._numbers[each] = len(self._orderings)
                self._orderings.append(each)
        return self._numbers[ordering]

    def propagate(self) -> list[Ordering] | None:
        """Reverse each ordering that would complete a dead end. Returns a dead end that is complete."""
        held = sum(1 << number for level in self._levels for number, _ in level)
        denied = sum(1 << (number ^ 1) for level in self._levels for number, _ in level)
        live = self._dead_ends
        while True:
            before, not_held = held, ~held
            live = [dead_end for dead_end in live if not dead_end & denied]
            for dead_end in live:
                missing = dead_end & not_held
                if not missing:
                    return [self._orderings[number] for number in members(dead_end)]
                if missing.bit_count() == 1 and not missing & denied:
                    reverse = (missing.bit_length() - 1) ^ 1
                    self._levels[-1].append(_Assumption(reverse, dead_end ^ missing))
                    held |= 1 << reverse
                    denied |= missing
                    not_held = ~held
            if held == before:
                return None

    def back_out(self, culprits: list[Ordering]) -> bool:
        """Learn that these assumptions cannot all hold, and take choices back. False if none is left."""
        dead_end = sum(1 << self._numbers[ordering] for ordering in culprits)
        level_sets = [sum(1 << number for number, _ in level) for level in self._levels]
        dead_end &= ~level_sets[0]
        if not dead_end:
            return False
        self._dead_ends.append(dead_end)
        self._blame_unit *= _BLAME_GROWTH
        for number in members(dead_end):
            self._blame[number // 2] = self._blame.get(number // 2, 0) + self._blame_unit
        # Replace forced orderings of the latest level by their causes until one is left: it must be reversed.
        latest = max(index for index, level in enumerate(level_sets) if level & dead_end)
        for number, cause in reversed(self._levels[latest]):
            if (dead_end & level_sets[latest]).bit_count() > 1 and dead_end >> number & 1:
                dead_end = dead_end ^ 1 << number | cause & ~level_sets[0]
        if dead_end != self._dead_ends[-1]:
            self._dead_ends.append(dead_end)
        keep = max((index for index in range(latest) if level_sets[index] & dead_end), default=0)
        del self._levels[keep + 1 :]
        return True
