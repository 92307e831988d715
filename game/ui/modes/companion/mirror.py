"""The copy of the player's own cards. A face-down card is ``UNKNOWN`` until the player names it.

Each change gives a new value, or raises a ValueError if it does not apply.
"""

from collections import Counter
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from game.coach.sight import Sight
from game.play.frame import Frame
from game.rules.cards import DECK, Card, rank_of, suit_of
from game.rules.moves import Move
from game.rules.notation import UNKNOWN
from game.rules.position import Position
from game.rules.variants import Variant
from game.ui.core.spots import Spot


class Phase(Enum):
    CHOOSING = auto()
    DEALING = auto()
    """Entering a new deal, whose shape is known."""
    ARRANGING = auto()
    """Entering or correcting a game in progress."""
    PLAYING = auto()


class Mirror(NamedTuple):
    frame: Frame
    phase: Phase
    place: Spot = Spot(0, -1)
    """Where an entered card goes: in place of a face-up card, or at depth -1 on the end of the pile."""

    @staticmethod
    def blank(variant: Variant) -> "Mirror":
        bare = Sight(variant, (0,) * 4 * variant.decks, ((),) * len(variant.face_down), variant.face_down)
        return Mirror.of(bare)._replace(phase=Phase.CHOOSING)

    @staticmethod
    def of(sight: Sight) -> "Mirror":
        return Mirror(Frame.first(_unnamed(sight)), Phase.PLAYING)

    @property
    def sight(self) -> Sight:
        return Sight.of(self.frame.position)

    @property
    def is_entering(self) -> bool:
        return self.phase in (Phase.DEALING, Phase.ARRANGING)

    @property
    def turning(self) -> int | None:
        """The column whose card has just turned over, and waits for its name."""
        return self.sight.turning if self.phase is Phase.PLAYING else None

    @property
    def is_playable(self) -> bool:
        return self.phase is Phase.PLAYING and self.turning is None

    @property
    def is_on_foundations(self) -> bool:
        return self.place.pile >= len(self.frame.position.columns)

    @property
    def missing(self) -> int:
        """How many cards are nowhere yet. Below 0, too many are face down."""
        return len(self.sight.unseen()) - sum(self.sight.hidden)

    @property
    def is_complete(self) -> bool:
        return self.is_entering and self.missing == 0 and self.sight.turning is None

    def wanted_in(self, column: int) -> int:
        """How many face-up cards a new deal has there."""
        variant = self.frame.position.variant
        return variant.column_sizes[column] - variant.face_down[column]

    def candidates(self) -> list[Card]:
        """The cards that may be entered now."""
        unseen = self.sight.unseen()
        if self.turning is not None:
            return sorted(set(unseen))
        if not self.is_entering or (self.is_complete and self.place.depth < 0):
            return []
        if self.place.depth >= 0:
            return sorted({*unseen, *self._others_in_use()})
        if not self.is_on_foundations:
            return sorted(set(unseen))
        free, heights = Counter(unseen), self.frame.position.foundations
        return [
            card
            for card in DECK
            for height in [heights[self._foundation_for(card)]]
            if rank_of(card) != height and all(free[card - below] for below in range(rank_of(card) - height))
        ]

    def _others_in_use(self) -> dict[Card, Spot]:
        """The face-up cards of the columns, with their places, but for the one pointed at."""
        position = self.frame.position
        pointed = position.columns[self.place.pile][self.place.depth]
        return {
            card: Spot(pile, depth)
            for pile, column in enumerate(position.columns)
            for depth, card in enumerate(column)
            if card not in (UNKNOWN, pointed)
        }

    def _foundation_for(self, card: Card) -> int:
        """The first empty one of its suit, or else the last."""
        position = self.frame.position
        indices = position.variant.foundations_of(suit_of(card))
        return next((index for index in indices if not position.foundations[index]), indices[-1])

    # Entering

    def begin(self, phase: Phase) -> "Mirror":
        _require(self.phase is Phase.CHOOSING or phase is Phase.ARRANGING)
        return self._replace(phase=phase).at(Spot(self.turning or 0, -1))

    def at(self, place: Spot) -> "Mirror":
        """In a new deal, a column that is full passes the turn to the next that is not."""
        sight, (pile, depth) = self.sight, place
        columns = len(sight.columns)
        _require(0 <= pile < columns + len(sight.foundations) * (self.phase is Phase.ARRANGING))
        if depth >= 0:
            _require(pile < columns and 0 <= depth - sight.hidden[pile] < len(sight.columns[pile]))
        elif self.phase is Phase.DEALING:
            order = [(pile + step) % columns for step in range(columns)]
            pile = next((each for each in order if len(sight.columns[each]) < self.wanted_in(each)), pile)
        return self._replace(place=Spot(pile, max(depth, -1)))

    def enter(self, card: Card) -> "Mirror":
        _require(card in self.candidates())
        sight, (pile, depth) = self.sight, self.place
        if self.turning is not None:
            return self._replace(frame=self.frame._replace(position=_unnamed(sight.reveal(card))))
        if self.is_on_foundations:
            return self._with_foundation(self._foundation_for(card), rank_of(card))
        if depth >= 0 and card not in sight.unseen():  # It is in use, so the two change places.
            replaced = self.frame.position.columns[pile][depth]
            return self._put(self._others_in_use()[card], replaced)._put(self.place, card)
        return self._put(self.place, card)

    def _put(self, place: Spot, card: Card) -> "Mirror":
        sight, (pile, depth) = self.sight, place
        cards = list(sight.columns[pile])
        index = depth - sight.hidden[pile] if depth >= 0 else len(cards)
        cards[index : index + 1] = [card]
        return self._with_column(pile, cards, sight.hidden[pile])

    def erase(self) -> "Mirror":
        """The chosen card, or else the last one entered up to the place."""
        _require(self.is_entering)
        sight, (pile, depth) = self.sight, self.place
        if self.is_on_foundations:
            started = [index for index, height in enumerate(sight.foundations) if height]
            _require(bool(started))
            chosen = pile - len(sight.columns)
            return self._with_foundation(chosen if chosen in started else started[-1], 0)
        if self.phase is Phase.DEALING:
            pile = next((each for each in range(pile, -1, -1) if sight.columns[each]), pile)
        cards = list(sight.columns[pile])
        _require(bool(cards))
        del cards[depth - sight.hidden[pile] if depth >= 0 else -1]
        return self._with_column(pile, cards, sight.hidden[pile])

    def with_face_down(self, change: int) -> "Mirror":
        _require(self.phase is Phase.ARRANGING and not self.is_on_foundations and change in (-1, 1))
        sight, pile = self.sight, self.place.pile
        hidden = sight.hidden[pile] + change
        _require(hidden >= 0 and (change < 0 or hidden <= max(sight.variant.face_down)))
        return self._with_column(pile, list(sight.columns[pile]), hidden)

    def _with_column(self, pile: int, cards: list[Card], hidden: int) -> "Mirror":
        sight = self.sight
        columns = (*sight.columns[:pile], tuple(cards), *sight.columns[pile + 1 :])
        counts = (*sight.hidden[:pile], hidden, *sight.hidden[pile + 1 :])
        return self._showing(sight._replace(columns=columns, hidden=counts)).at(Spot(pile, -1))

    def _with_foundation(self, index: int, height: int) -> "Mirror":
        sight = self.sight
        heights, suit = list(sight.foundations), sight.variant.foundations_of(index // sight.variant.decks)
        heights[index] = height
        heights[suit.start : suit.stop] = sorted(heights[suit.start : suit.stop], reverse=True)
        return self._showing(sight._replace(foundations=tuple(heights))).at(
            Spot(len(sight.columns) + index, -1)
        )

    def _showing(self, sight: Sight) -> "Mirror":
        """Each pile keeps the pieces that it has, so that no card on the page moves for another's sake."""
        position = _unnamed(sight)
        sizes = (*map(len, position.columns), *position.foundations)
        taken = {piece for pile in self.frame.pieces for piece in pile}
        fresh = (piece for piece in count() if piece not in taken)
        pieces = tuple(
            (*pile[:size], *(next(fresh) for _ in range(size - len(pile))))
            for pile, size in zip(self.frame.pieces, sizes, strict=True)
        )
        return self._replace(frame=self.frame._replace(position=position, pieces=pieces))

    # Playing

    def start(self) -> "Mirror":
        _require(self.is_complete)
        return Mirror(self.frame, Phase.PLAYING)

    def play(self, move: Move) -> "Mirror":
        """A card that the move uncovers stays face down until it is named."""
        _require(self.is_playable)
        frame = self.frame.play(move)
        position = frame.position._replace(hidden=self.frame.position.hidden)
        return self._replace(frame=frame._replace(position=position))


def _unnamed(sight: Sight) -> Position:
    return sight.filled([UNKNOWN] * sum(sight.hidden))


def _require(applies: bool) -> None:
    if not applies:
        raise ValueError("that does not apply to the table as it is")
