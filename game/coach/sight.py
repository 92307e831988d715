"""What a player sees of a position. It has no room for the name of a face-down card."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.rules import notation
from game.rules.cards import DECK, Card, card_text, make_card
from game.rules.moves import Move, Refusal
from game.rules.position import Position
from game.rules.variants import Variant

Line: TypeAlias = tuple[Move, ...]


class Sight(NamedTuple):
    """A move that uncovers a face-down card leaves it ``turning``, until ``reveal`` names it.

    sight = sight.play(move)
    if sight.turning is not None:
        sight = sight.reveal(the_card_that_turned)
    """

    variant: Variant
    foundations: tuple[int, ...]
    columns: tuple[tuple[Card, ...], ...]
    """The face-up cards only, each column from bottom to top."""
    hidden: tuple[int, ...]
    """How many face-down cards lie under each column, a turning one included."""

    @staticmethod
    def of(position: Position) -> "Sight":
        variant, foundations, columns, hidden = position
        face_up = tuple(column[count:] for column, count in zip(columns, hidden, strict=True))
        return Sight(variant, foundations, face_up, hidden)

    @staticmethod
    def parse(text: str) -> "Sight":
        """Read a position whose face-down cards may be ``<??>``. Those that are named are forgotten."""
        return Sight.of(Position(*notation.parse_fields_with_unknown(text)))

    def __str__(self) -> str:
        return str(self.filled([notation.UNKNOWN] * sum(self.hidden)))

    def __repr__(self) -> str:
        return f"Sight.parse({str(self)!r})"

    @property
    def is_won(self) -> bool:
        return not any(self.columns) and not any(self.hidden)

    @property
    def is_open(self) -> bool:
        """Is every card known? A last face-down one is, by elimination."""
        return sum(self.hidden) <= 1

    @property
    def turning(self) -> int | None:
        """The column whose top card has yet to be named."""
        return next((i for i, count in enumerate(self.hidden) if count and not self.columns[i]), None)

    def unseen(self) -> list[Card]:
        """The cards that must be the face-down ones, in the order of the deck."""
        seen = Counter(card for column in self.columns for card in column)
        for index, height in enumerate(self.foundations):
            seen.update(make_card(rank, index // self.variant.decks) for rank in range(1, height + 1))
        return [card for card in DECK for _ in range(self.variant.decks - seen[card])]

    def filled(self, cards: Iterable[Card]) -> Position:
        """The position with ``cards`` face down, column by column from the bottom."""
        supply = iter(cards)
        columns = tuple(
            (*islice(supply, count), *column) for column, count in zip(self.columns, self.hidden, strict=True)
        )
        return Position(self.variant, self.foundations, columns, self.hidden)

    def moves(self) -> list[Move]:
        """Every legal move. There is none while a card is turning."""
        return self._stand_in().moves() if self.turning is None else []

    def refusal(self, move: Move) -> Refusal | None:
        return self._stand_in().refusal(move) if self.turning is None else Refusal.FACE_DOWN

    def turns_card(self, move: Move) -> bool:
        return self.hidden[move.source] > 0 and move.size == len(self.columns[move.source])

    def play(self, move: Move) -> "Sight":
        """The sight after ``move``. An illegal move raises a ValueError with its reason."""
        if self.turning is not None:
            raise ValueError(f"name the card that turned in column {self.turning + 1} first")
        return Sight.of(self._stand_in().play(move)._replace(hidden=self.hidden))

    def after(self, line: Iterable[Move]) -> "Sight":
        return reduce(Sight.play, line, self)

    def reveal(self, card: Card) -> "Sight":
        """The sight once the turning card is seen to be ``card``."""
        index = self.turning
        if index is None:
            raise ValueError("no card is turning")
        if card not in self.unseen():
            raise ValueError(f"{card_text(card)} is not among the face-down cards")
        columns = (*self.columns[:index], (card,), *self.columns[index + 1 :])
        hidden = (*self.hidden[:index], self.hidden[index] - 1, *self.hidden[index + 1 :])
        return Sight(self.variant, self.foundations, columns, hidden)

    def _stand_in(self) -> Position:
        """The rules never read a face-down card, so any will do."""
        return self.filled([DECK[0]] * sum(self.hidden))
