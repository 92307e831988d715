"""Real columns of a board's cards: where events become steps, and steps become moves."""

from collections.abc import Iterable
from copy import copy

from game.rules.cards import ACE, DECK, rank_of
from game.rules.moves import FOUNDATION, Move
from game.solver.board import UP, Board, Events, Step


class Tableau:
    """Each column is bytes that start with the floor. Nothing here is trusted: the rules replay every win."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.columns = list(board.columns)
        self.tops = [column[-1] for column in self.columns]
        self.steps: list[Step] = []
        self.is_up = [False] * board.size
        self._is_hidden = list(board.is_hidden)
        self._copies_left = [len(board.copies.get(face, ())) for face in DECK]

    def branch(self) -> "Tableau":
        other = copy(self)
        other.columns, other.tops, other.steps = self.columns[:], self.tops[:], self.steps[:]
        other.is_up, other._is_hidden = self.is_up[:], self._is_hidden[:]
        other._copies_left = self._copies_left[:]
        return other

    def passengers(self, card: int) -> bytes:
        column = self.columns[self._column_of(card)]
        return column[column.index(card) + 1 :]

    def _column_of(self, card: int) -> int:
        for index, column in enumerate(self.columns):
            if card in column:
                return index
        raise LookupError(f"card {card} is up")

    def can_step(self, card: int, host: int) -> bool:
        """For a card on the table and a host that it fits: can it go there now?"""
        if host != UP:
            return (
                host in self.tops
                and not self._is_hidden[card]
                and card not in self.columns[self.tops.index(host)]
            )
        face, left = self.board.faces[card], self._copies_left
        return card in self.tops and (rank_of(face) == ACE or left[face - 1] < left[face])

    def step(self, card: int, host: int) -> None:
        """Make a legal step. A king takes the first empty column."""
        self._carry(card, host, FOUNDATION if host == UP else self.tops.index(host))

    def _carry(self, card: int, host: int, target: int) -> None:
        source = self._column_of(card)
        column = self.columns[source]
        depth = column.index(card)
        if host == UP:
            self.is_up[card] = True
            self._copies_left[self.board.faces[card]] -= 1
        else:
            self.columns[target] += column[depth:]
            self.tops[target] = column[-1]
        self.columns[source] = column[:depth]
        self.tops[source] = column[depth - 1]
        self._is_hidden[column[depth - 1]] = False
        self.steps.append((card, host))

    def move_of(self, card: int, host: int) -> Move:
        target = FOUNDATION if host == UP else self.tops.index(host)
        return Move(self._column_of(card), len(self.passengers(card)) + 1, target)

    def follow(self, line: Iterable[Move]) -> list[Step]:
        """Make legal moves, and return all the steps so far."""
        for source, size, target in line:
            self._carry(
                self.columns[source][-size], UP if target == FOUNDATION else self.tops[target], target
            )
        return self.steps

    def make(self, event: int, done: Events, displacers: int) -> bool:
        """Make an event that the model allows, after the shuttles that it needs. False if none will do."""
        board = self.board
        seated = board.seated(done)
        card = event % board.size
        if event != card:
            if card not in self.tops and not self._reseat(self.passengers(card)[0], seated):
                return False
            self.step(card, UP)
            return True
        if displacers >> card & 1 and board.hosts[card] != [board.floor]:
            for twin in board.guests[board.hosts[card][0]]:
                if seated >> twin & 1 and self._reseat(twin, seated):
                    break
        return self._reseat(card, seated)

    def _reseat(self, card: int, seated: int) -> bool:
        """Move a card to a host. If the only free one is its own passenger, first shuttle another card."""
        if self._shift(card):
            return True
        passengers = self.passengers(card)
        if not passengers or passengers[-1] not in self.board.hosts[card]:
            return False
        # Either a passenger carries the host off to another column, or a twin takes it and frees its own.
        for other in (*passengers, *self.board.guests[passengers[-1]]):
            if seated >> other & 1 and self._shift(other):
                return self._shift(card)
        return False

    def _shift(self, card: int) -> bool:
        for host in self.board.hosts[card]:
            if self.can_step(card, host):
                self.step(card, host)
                return True
        return False
