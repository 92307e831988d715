"""A simple player that cannot see face-down cards: the measure of difficulty, and the hint of last resort."""

from collections.abc import Callable, Container, Iterator
from itertools import pairwise
from random import Random

from game.rules.cards import Card, rank_of
from game.rules.finish import finishing_line, safe_move
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.rules.variants import guests_by_card, may_take_empty_column

_TURN = 6.0
_TURN_PER_FACE_DOWN = 1.0
_RELEASE = 2.0
_NEW_HOST = 2.0
_ROOM_FOR_A_KING = 4.0
_HASTY_FOUNDATION = -3.0
_NOISE = 4.0
"""The most that chance adds to a move's worth when the player plays a game."""


def best_visible_move(position: Position, avoid: Container[Position] = ()) -> Move | None:
    """The best move by the face-up cards alone, or None if none achieves anything."""
    finish = finishing_line(position)
    if finish and position.play(finish[0]) not in avoid:
        return finish[0]
    return _choose(position, avoid, noise=lambda: 0.0)


def wins_blind(position: Position, seed: int) -> bool:
    """Play one game with no undo. The seed breaks near ties at random."""
    random = Random(seed).random
    # The loop ends: a shuttle is always followed by a release or a card going up, and those run out.
    while move := _choose(position, (), noise=lambda: _NOISE * random()):
        position = position.play(move)
        if _is_sorted(position):
            return True
    return position.is_won


def _is_sorted(position: Position) -> bool:
    """If no card lies on a lower one, the lowest can always go up safely."""
    return not any(position.hidden) and all(
        rank_of(under) >= rank_of(over) for column in position.columns for under, over in pairwise(column)
    )


def is_shuttle(position: Position, move: Move) -> bool:
    """Does ``move`` only take a card from one face-up host to another, so that it can be taken back?"""
    column = position.columns[move.source]
    return (
        move.target != FOUNDATION
        and len(column) - move.size > position.hidden[move.source]
        and position.variant.fits(column[-move.size], column[-move.size - 1])
    )


def _choose(position: Position, avoid: Container[Position], noise: Callable[[], float]) -> Move | None:
    safe = safe_move(position)
    if safe and position.play(safe) not in avoid:
        return safe
    loose = _loose_cards(position)
    rated = [(_worth(position, move, loose), move) for move in _real_moves(position)]
    # Looking two moves ahead is the last thing that this player tries.
    for options in (rated, _useful_shuttles(position)):
        for _, move in sorted(options, key=lambda option: -option[0] - noise()):
            if position.play(move) not in avoid:
                return move
    return None


def _worth(position: Position, move: Move, loose: list[Card]) -> float:
    worth = _HASTY_FOUNDATION if move.target == FOUNDATION else _RELEASE
    column = position.columns[move.source]
    if position.turns_card(move):
        return worth + _TURN + _TURN_PER_FACE_DOWN * position.hidden[move.source]
    if move.size == len(column):
        return worth + _ROOM_FOR_A_KING if any(map(may_take_empty_column, loose)) else worth
    uncovered = column[-move.size - 1]
    guests = guests_by_card(position.variant)[uncovered]
    # The card that is carried off does not count.
    waiting = sum(map(loose.count, guests)) - (column[-move.size] in guests)
    is_useful = waiting > 0 or position.foundation_for(uncovered) is not None
    return worth + _NEW_HOST if is_useful else worth


def _loose_cards(position: Position) -> list[Card]:
    """The face-up cards that lie on another card."""
    loose: list[Card] = []
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        loose += column[hidden or 1 :]
    return loose


def _real_moves(position: Position) -> list[Move]:
    return [
        move for move in position.moves() if not position.is_idle(move) and not is_shuttle(position, move)
    ]


def _useful_shuttles(position: Position) -> Iterator[tuple[float, Move]]:
    """Shuttles that let another card move. A shuttle turns no card, so this sees nothing hidden."""
    movable = {position.base_of(move) for move in _real_moves(position)}
    for move in position.moves():
        if is_shuttle(position, move):
            after = position.play(move)
            if gains := [gain for gain in _real_moves(after) if after.base_of(gain) not in movable]:
                yield max(_worth(after, gain, _loose_cards(after)) for gain in gains), move
