"""A position, and the moves that lead from it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules import notation
from game.rules.cards import ACE, Card, card_text, rank_of, suit_of
from game.rules.errors import InputError
from game.rules.moves import FOUNDATION, IllegalMoveError, Move, Refusal
from game.rules.variants import Variant, hosts_by_card, may_take_empty_column


class Position(NamedTuple):
    """Every card's place, as an immutable value."""

    variant: Variant
    foundations: tuple[int, ...]
    """Heights in suit order. Of two that share a suit, the left is never the lower."""
    columns: tuple[tuple[Card, ...], ...]
    """Each from bottom to top."""
    hidden: tuple[int, ...]
    """How many cards at the bottom of each column are face down."""

    @staticmethod
    def parse(text: str) -> "Position":
        """Read ``yukon | AH 2S | 7S | <2C> KD 4H | - | …``, or raise a ValueError with the cause."""
        return Position(*notation.parse_fields(text))

    def __str__(self) -> str:
        return notation.format_fields(*self)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    @property
    def is_won(self) -> bool:
        return not any(self.columns)

    def base_of(self, move: Move) -> Card:
        """The card that carries the others."""
        return self.columns[move.source][-move.size]

    def foundation_for(self, card: Card) -> int | None:
        """The foundation that takes ``card`` now, the left one on a tie."""
        for index in self.variant.foundations_of(suit_of(card)):
            if self.foundations[index] == rank_of(card) - 1:
                return index
        return None

    def moves(self) -> list[Move]:
        """Every legal move."""
        found = []
        empty = []
        columns_by_top: dict[Card, list[int]] = {}
        for index, column in enumerate(self.columns):
            if not column:
                empty.append(index)
                continue
            columns_by_top.setdefault(column[-1], []).append(index)
            if self.foundation_for(column[-1]) is not None:
                found.append(Move(index, 1, FOUNDATION))
        hosts = hosts_by_card(self.variant)
        for source, column in enumerate(self.columns):
            size = len(column) - self.hidden[source]
            for card in column[self.hidden[source] :]:
                for host in hosts[card]:
                    if host in columns_by_top:
                        found += [Move(source, size, to) for to in columns_by_top[host] if to != source]
                if empty and may_take_empty_column(card):
                    found += [Move(source, size, to) for to in empty]
                size -= 1
        return found

    def refusal(self, move: Move) -> Refusal | None:
        """Why ``move`` is illegal, or None if it is legal."""
        source, size, target = move
        if not (0 <= source < len(self.columns) and FOUNDATION <= target < len(self.columns)):
            return Refusal.NO_SUCH_COLUMN
        if not 1 <= size <= len(self.columns[source]):
            return Refusal.TOO_FEW_CARDS
        if refusal := self.lift_refusal(source, len(self.columns[source]) - size):
            return refusal
        if target == source:
            return Refusal.SAME_COLUMN
        if target == FOUNDATION:
            return Refusal.NOT_TOP_CARD if size > 1 else self._foundation_refusal(self.base_of(move))
        return self._column_refusal(self.base_of(move), self.columns[target])

    def lift_refusal(self, pile: int, depth: int) -> Refusal | None:
        """Why the card at ``depth`` cannot leave ``pile``, where the foundations follow the columns."""
        if pile >= len(self.columns):
            return Refusal.FOUNDATION_IS_FINAL
        return Refusal.FACE_DOWN if depth < self.hidden[pile] else None

    def _foundation_refusal(self, card: Card) -> Refusal | None:
        if self.foundation_for(card) is not None:
            return None
        first = self.variant.foundations_of(suit_of(card))[0]
        return Refusal.ACE_NEEDED if self.foundations[first] < ACE else Refusal.NOT_NEXT

    def _column_refusal(self, card: Card, column: tuple[Card, ...]) -> Refusal | None:
        if not column:
            return None if may_take_empty_column(card) else Refusal.KING_NEEDED
        return self.variant.misfit(card, column[-1])

    def play(self, move: Move) -> "Position":
        """The position after ``move``. An illegal move raises a ValueError with its reason."""
        refusal = self.refusal(move)
        if refusal is not None:
            raise IllegalMoveError(move, refusal, self._reason(move, refusal))
        source, size, target = move
        columns = list(self.columns)
        group = columns[source][-size:]
        columns[source] = columns[source][:-size]
        foundations, hidden = self.foundations, self.hidden
        home = self.foundation_for(group[0]) if target == FOUNDATION else None
        if home is None:
            columns[target] += group
        else:
            foundations = (*foundations[:home], foundations[home] + 1, *foundations[home + 1 :])
        if 0 < hidden[source] == len(columns[source]):
            hidden = (*hidden[:source], hidden[source] - 1, *hidden[source + 1 :])
        return Position(self.variant, foundations, tuple(columns), hidden)

    def _reason(self, move: Move, refusal: Refusal) -> str:
        if refusal in (Refusal.WRONG_RANK, Refusal.WRONG_COLOUR, Refusal.WRONG_SUIT):
            base, host = self.base_of(move), self.columns[move.target][-1]
            return f"{refusal.value}, {card_text(base)} does not go on {card_text(host)}"
        if refusal in (Refusal.KING_NEEDED, Refusal.ACE_NEEDED, Refusal.NOT_NEXT):
            return f"{refusal.value}, not {card_text(self.base_of(move))}"
        return str(refusal.value)

    def turns_card(self, move: Move) -> bool:
        return 0 < self.hidden[move.source] == len(self.columns[move.source]) - move.size

    def is_idle(self, move: Move) -> bool:
        """Does ``move`` only carry a whole column to an empty one?"""
        return (
            move.target != FOUNDATION
            and not self.columns[move.target]
            and move.size == len(self.columns[move.source])
        )


def replay(start: Position, moves: Iterable[Move]) -> list[Position]:
    """``start`` and the position after each move. An illegal move is named by its number."""
    positions = [start]
    for move in moves:
        try:
            positions.append(positions[-1].play(move))
        except IllegalMoveError as error:
            raise InputError("line", number=len(positions), move=move, reason=error.reason) from error
    return positions
