"""What a player can do with a card: the facts behind taps, highlights and the list of moves."""

from typing import NamedTuple

from game.play.frame import Frame
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position


class Spot(NamedTuple):
    """A card's place. Piles count from 0, columns first; depth -1 is the pile's empty place."""

    pile: int
    depth: int

    def move_to(self, position: Position, target: int) -> Move:
        return Move(self.pile, len(position.columns[self.pile]) - self.depth, target)

    @staticmethod
    def base_of(position: Position, move: Move) -> "Spot":
        return Spot(move.source, len(position.columns[move.source]) - move.size)


def moves_from(position: Position, spot: Spot) -> list[Move]:
    moves = (spot.move_to(position, target) for target in range(FOUNDATION, len(position.columns)))
    return [move for move in moves if position.refusal(move) is None]


def distinct_moves(position: Position, moves: list[Move]) -> list[Move]:
    """Those that really differ: one empty column is as good as another, and idle moves are none."""
    first_empty = next((index for index, column in enumerate(position.columns) if not column), None)
    return [
        move
        for move in moves
        if not position.is_idle(move)
        and (move.target in (FOUNDATION, first_empty) or position.columns[move.target])
    ]


def movable_spots(position: Position) -> set[Spot]:
    return {Spot.base_of(position, move) for move in position.moves() if not position.is_idle(move)}


def relatives(position: Position, spot: Spot) -> tuple[list[Spot], list[Spot]]:
    """The face-up cards that this one may land on, and those that may land on it."""
    if spot.pile >= len(position.columns) or spot.depth < position.hidden[spot.pile]:
        return [], []
    card, fits = position.columns[spot.pile][spot.depth], position.variant.fits
    face_up = [
        (Spot(index, depth), column[depth])
        for index, column in enumerate(position.columns)
        for depth in range(position.hidden[index], len(column))
    ]
    hosts = [place for place, other in face_up if fits(card, other)]
    return hosts, [place for place, other in face_up if fits(other, card)]


def pile_count(position: Position) -> int:
    return len(position.columns) + len(position.foundations)


def top_of(position: Position, pile: int) -> Spot:
    sizes = (*map(len, position.columns), *position.foundations)
    return Spot(pile, sizes[pile] - 1)


def can_lift(position: Position, spot: Spot) -> bool:
    return spot.depth >= 0 and position.lift_refusal(*spot) is None


def target_of(position: Position, pile: int) -> int:
    """A move aimed at any foundation finds the right one."""
    return pile if pile < len(position.columns) else FOUNDATION


def pile_taking(position: Position, move: Move) -> int:
    if move.target != FOUNDATION:
        return move.target
    return len(position.columns) + (position.foundation_for(position.base_of(move)) or 0)


def find_piece(frame: Frame, piece: int) -> Spot | None:
    return next(
        (Spot(pile, pieces.index(piece)) for pile, pieces in enumerate(frame.pieces) if piece in pieces), None
    )


def follow(spot: Spot, before: Frame, after: Frame) -> Spot:
    """Where the card at ``spot`` lies in another frame of the same game. An empty place stays where it is."""
    found = find_piece(after, before.pieces[spot.pile][spot.depth]) if spot.depth >= 0 else None
    return found or spot
