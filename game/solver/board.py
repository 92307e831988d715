"""The solver's own view of a position."""

from collections.abc import Generator, Iterable
from typing import TypeAlias, TypeVar

from game.rules.cards import KING, rank_of
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.rules.variants import hosts_by_card

_Result = TypeVar("_Result")
Work: TypeAlias = Generator[int, None, _Result]
Step: TypeAlias = tuple[int, int]
UP = 255


class Board:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.faces = faces = [card for column in position.columns for card in column]
        self.floor = floor = len(faces)
        cards = range(floor)
        fits = hosts_by_card(position.variant)
        self.guests = [[c for c in cards if face in fits[faces[c]]] for face in faces]
        self.guests.append([c for c in cards if rank_of(faces[c]) == KING])
        self.columns = []
        self.pin = [0] * floor
        self.cover = [0] * (floor + 1)
        self.hidden = [False] * (floor + 1)
        self.under = [floor] * floor
        first = 0
        for column, hidden in zip(position.columns, position.hidden, strict=True):
            self.columns.append(bytes([floor, *range(first, first + len(column))]))
            for depth in range(len(column)):
                card = first + depth
                self.hidden[card] = depth < hidden
                under = self.under[card] = card - 1 if depth else floor
                if self.hidden[under] or card not in self.guests[under]:
                    self.pin[card] = 1 << card
                    if depth:
                        self.cover[under] = 1 << card
            first += len(column)

    def moves(self, steps: Iterable[Step]) -> tuple[Move, ...]:
        columns = list(self.columns)
        line = []
        for card, host in steps:
            source = next(i for i, c in enumerate(columns) if card in c)
            at = columns[source].index(card)
            group = columns[source][at:]
            target = FOUNDATION if host == UP else next(i for i, c in enumerate(columns) if c[-1] == host)
            columns[source] = columns[source][:at]
            if host != UP:
                columns[target] += group
            line.append(Move(source, len(group), target))
        return tuple(line)
