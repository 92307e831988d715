"""A simple player that cannot see face-down cards."""

from collections.abc import Container

from game.rules.cards import KING, rank_of
from game.rules.finish import safe_move
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position


def best_visible_move(position: Position, avoid: Container[Position] = ()) -> Move | None:
    """The best move by the face-up cards alone, or None if none of them achieves anything."""

    def is_useful(move: Move) -> bool:
        column = position.columns[move.source]
        if move.target == FOUNDATION or position.turns_card(move):
            return True
        if move.size == len(column):
            return rank_of(column[0]) != KING
        return not position.variant.fits(column[-move.size], column[-move.size - 1])

    safe = safe_move(position)
    moves = [move for move in position.moves() if is_useful(move) and position.play(move) not in avoid]
    return max(
        moves,
        key=lambda move: (move == safe, position.turns_card(move), move.target != FOUNDATION),
        default=None,
    )
