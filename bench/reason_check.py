"""Confirms a reason against the table. It knows the rules and the reason's fields, and no coach or solver.

A card is told by its place in the position before the move, so that equal cards differ.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.coach.review.reason import Cause, Outs, Place, Reason, Stake
from game.rules.cards import KING, Card, rank_of
from game.rules.finish import safe_move
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position, replay

_MOST_POSITIONS = 300_000
_Fact = tuple[str, bool]


class Layout(NamedTuple):
    position: Position
    places: tuple[tuple[Place, ...], ...]

    @staticmethod
    def of(position: Position) -> "Layout":
        sizes = enumerate(map(len, position.columns))
        return Layout(position, tuple(tuple((index, at) for at in range(size)) for index, size in sizes))

    def play(self, move: Move) -> "Layout":
        places = list(self.places)
        places[move.source], group = places[move.source][: -move.size], places[move.source][-move.size :]
        if move.target != FOUNDATION:
            places[move.target] += group
        return Layout(self.position.play(move), tuple(places))

    def column_of(self, card: Place) -> int | None:
        return next((index for index, column in enumerate(self.places) if card in column), None)

    def step(self, move: Move) -> tuple[Place, Place | str]:
        """The card that moves, and where it lands."""
        card = self.places[move.source][-move.size]
        return card, "up" if move.target == FOUNDATION else self.top(move.target)

    def top(self, column: int) -> Place | str:
        return self.places[column][-1] if self.places[column] else "empty"

    def free_places(self, face: Card, own_column: int | None, unseen: Sequence[Place]) -> list[Place | str]:
        """A card that has only just turned does not count, as the player could not know it."""
        return [
            self.top(index)
            for index, column in enumerate(self.position.columns)
            if index != own_column and self.top(index) not in unseen
            if (self.position.variant.fits(face, column[-1]) if column else rank_of(face) == KING)
        ]


def faults(
    position: Position, move: Move, better: Sequence[Move], reason: Reason, is_blame: bool = True
) -> list[str]:
    """The claims of the reason that do not hold."""
    return [claim for claim, holds in _Checker(position, move, better, reason, is_blame).facts() if not holds]


class _Checker:
    def __init__(
        self, position: Position, move: Move, better: Sequence[Move], reason: Reason, is_blame: bool
    ) -> None:
        self.position, self.move, self.better, self.reason = position, move, better, reason
        self.start = Layout.of(position)
        along = list(accumulate(better, Layout.play, initial=self.start))
        self.played, self.bettered = self.start.play(move), along[-1]
        self.steps = [layout.step(each) for layout, each in zip(along, better, strict=False)]
        self.face_down = [(index, at) for index, count in enumerate(position.hidden) for at in range(count)]
        self.unseen = self.face_down if is_blame else []
        self.moved, self.landing = self.start.step(move)

    def face(self, card: Place) -> Card:
        return self.position.columns[card[0]][card[1]]

    def can_go_up(self, card: Place) -> bool:
        return self.position.foundation_for(self.face(card)) is not None

    def places(self, layout: Layout, card: Place) -> list[Place | str]:
        return layout.free_places(self.face(card), layout.column_of(card), self.unseen)

    def facts(self) -> Iterator[_Fact]:
        reason = self.reason
        yield "it is of the move", reason.moved == self.moved
        yield "it names face-up cards alone", not set(reason.places) & set(self.unseen)
        if reason.is_dead_end or reason.cause is Cause.DEAD_END:
            yield "no card can be turned", not self.position.turns_card(self.move)
            yield "no card can be turned later", not can_turn(self.played.position)
        if reason.outs:
            yield from self.outs(reason.outs)
        if reason.cause in (Cause.NONE, Cause.DEAD_END, Cause.OUTS):
            yield "it has its outs", (reason.cause is not Cause.OUTS or bool(reason.outs))
        elif reason.rival is None:
            yield from self.unseen_rival()
        else:
            yield from self.cause(reason.rival)
            yield from self.stake(reason.rival)

    def taken(self) -> Iterator[_Fact]:
        cause = self.reason.cause
        if cause in (Cause.ONLY_PLACE_UP, Cause.NEEDED_PLACE_UP, Cause.LATER_PLACE_UP):
            yield "the card goes up", self.landing == "up"
        elif cause in (Cause.ONLY_COLUMN, Cause.NEEDED_COLUMN):
            yield "it takes an empty column", self.landing == "empty"
        else:
            yield "it lands on the host", self.landing == self.reason.host

    @property
    def used_up(self) -> Place | str:
        return self.moved if self.landing == "up" else self.landing

    def cause(self, rival: Place) -> Iterator[_Fact]:
        cause, host = self.reason.cause, self.reason.host
        yield "the rival is another card", rival != self.moved
        if cause in (Cause.COVERS, Cause.COVERS_NEXT):
            goes_up = (rival, "up") in self.steps
            yield "it lands on the rival", self.landing == rival
            yield "the rival could go up", self.can_go_up(rival) if cause is Cause.COVERS else goes_up
            yield (
                "the better line leaves it free",
                goes_up or any(each[-1:] == (rival,) for each in self.bettered.places),
            )
        elif cause in (Cause.OWN_COLUMN, Cause.CARRIES_OFF) and host:
            yield "the rival fits the host", self.position.variant.fits(self.face(rival), self.face(host))
            yield "the host rides along", host in self.start.places[self.move.source][-self.move.size :]
            yield "the rival cannot land on it", host not in self.places(self.played, rival)
            if cause is Cause.OWN_COLUMN:
                yield "they share a column", self.played.column_of(host) == self.played.column_of(rival)
            yield "the better line spares it", self.is_spared(rival, host)
        else:
            yield from self.taken()
            yield from self.place_lost(rival)

    def place_lost(self, rival: Place) -> Iterator[_Fact]:
        cause, place = self.reason.cause, self.used_up
        if cause in (Cause.ONLY_PLACE, Cause.ONLY_COLUMN, Cause.ONLY_PLACE_UP):
            yield "it is the only free place", self.places(self.start, rival) == [place]
        elif cause in (Cause.LATER_PLACE, Cause.LATER_PLACE_UP) and isinstance(place, tuple):
            yield "the rival fits", self.position.variant.fits(self.face(rival), self.face(place))
            yield "the rival has no free place", not self.places(self.played, rival)
        else:
            yield "the better line puts the rival there", (rival, place) in self.steps
        yield "the better line spares it", self.is_spared(rival, place)

    def is_spared(self, rival: Place, place: Place | str) -> bool:
        """After the better line the rival has moved, or has a free place, or this place is still free."""
        is_free = place in map(self.bettered.top, range(len(self.position.columns)))
        return (
            is_free or any(card == rival for card, _ in self.steps) or bool(self.places(self.bettered, rival))
        )

    def unseen_rival(self) -> Iterator[_Fact]:
        yield from self.taken()
        place, variant = self.used_up, self.position.variant
        wanting = [
            card
            for card in self.face_down
            if (
                variant.fits(self.face(card), self.face(place))
                if isinstance(place, tuple)
                else rank_of(self.face(card)) == KING
            )
        ]
        yield "a face-down card fits there", bool(wanting)
        if wanting and self.reason.cause in (Cause.ONLY_PLACE, Cause.ONLY_COLUMN, Cause.ONLY_PLACE_UP):
            face = self.face(wanting[0])
            yield "it is the only free place", self.start.free_places(face, None, self.unseen) == [place]
            is_placed = any(card in wanting for card, _ in self.steps)
            yield (
                "the better line leaves one",
                is_placed or bool(self.bettered.free_places(face, None, self.unseen)),
            )
        else:
            yield "the better line puts it there", any((card, place) in self.steps for card in wanting)

    def stake(self, rival: Place) -> Iterator[_Fact]:
        reason, (column, depth) = self.reason, rival
        under, waiting, fits = reason.under, reason.waiting, self.position.variant.fits
        if under:
            yield "the rival lies on that card", under == (column, depth - 1)
        match reason.stake:
            case Stake.FACE_DOWN:
                yield (
                    "it lies on face-down cards",
                    0 < reason.face_down == depth == self.position.hidden[column],
                )
            case Stake.COLUMN:
                yield "it is at the bottom", depth == 0
            case Stake.FOUNDATION if under:
                yield "that card is due", self.can_go_up(under) or (under, "up") in self.steps
            case Stake.PLACE if under and waiting:
                yield "the waiting card fits", waiting != rival and fits(self.face(waiting), self.face(under))
            case Stake.STUCK if under:
                yield "it does not fit there", not fits(self.face(rival), self.face(under))
            case stake:
                yield "the stake is whole", stake is (Stake.UNSEEN if rival in self.face_down else Stake.NONE)

    def outs(self, outs: Outs) -> Iterator[_Fact]:
        yield "those are the unseen cards", list(outs.unseen) == sorted(map(self.face, self.face_down))
        yield "the line starts with the move", outs.line[0] == self.move
        yield "these end the game after the move", list(outs.after_move) == self.fatal(outs.line)
        yield "these end it after the better line", list(outs.after_better) == self.fatal(self.better)
        yield "those are fewer", len(outs.after_better) < len(outs.after_move)

    def fatal(self, line: Sequence[Move]) -> list[Card]:
        """Each face-down card in turn is swapped to the place that the line's last move uncovers."""
        column = line[-1].source
        turned = column, self.position.hidden[column] - 1
        fatal = []
        for card in self.face_down:
            columns = [list(cards) for cards in self.position.columns]
            columns[card[0]][card[1]], columns[column][turned[1]] = self.face(turned), self.face(card)
            if not can_turn(replay(self.position._replace(columns=tuple(map(tuple, columns))), line)[-1]):
                fatal.append(self.face(card))
        return sorted(fatal)


def can_turn(start: Position) -> bool:
    """By trying every move, but that a card which nothing could land on goes straight up."""
    seen, waiting = {_key(start)}, deque([start])
    while waiting:
        position = waiting.popleft()
        safe = safe_move(position)
        for move in [safe] if safe else position.moves():
            if position.turns_card(move):
                return True
            after = position.play(move)
            if (key := _key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > _MOST_POSITIONS:
            raise OverflowError("too many positions to try")
    return False


def _key(position: Position) -> object:
    return tuple(sorted(zip(position.hidden, position.columns, strict=True)))
