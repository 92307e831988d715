"""A position as the table shows it."""

from itertools import count, islice
from typing import NamedTuple, TypeAlias

from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position

Piles: TypeAlias = tuple[tuple[int, ...], ...]


class Frame(NamedTuple):
    """A position with what the table needs to know of the way there."""

    position: Position
    pieces: Piles
    """The columns, then the foundations, as serial numbers that tell equal cards apart."""
    move_count: int = 0

    @staticmethod
    def first(position: Position) -> "Frame":
        serials = count()
        sizes = [*map(len, position.columns), *position.foundations]
        return Frame(position, tuple(tuple(islice(serials, size)) for size in sizes))

    def play(self, move: Move) -> "Frame":
        after = self.position.play(move)
        target = move.target
        if target == FOUNDATION:
            target = len(after.columns) + (self.position.foundation_for(self.position.base_of(move)) or 0)
        pieces = list(self.pieces)
        pieces[target] += pieces[move.source][-move.size :]
        pieces[move.source] = pieces[move.source][: -move.size]
        return Frame(after, tuple(pieces), self.move_count + 1)
