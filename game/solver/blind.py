"""A simple player that cannot see face-down cards: the measure of difficulty, and the hint of last resort."""

from collections.abc import Callable, Container, Iterator
from random import Random

from game.rules.cards import KING, rank_of
from game.rules.finish import finishing_line, safe_move
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position

_TURN = 6.0
_TURN_PER_FACE_DOWN = 1.0
_RELEASE = 2.0
_NEW_HOST = 2.0
_ROOM_FOR_A_KING = 4.0
_HASTY_FOUNDATION = -3.0
_WHIM = 4.0
"""The most that chance adds to a move's worth when the player plays a game."""


def best_visible_move(position: Position, avoid: Container[Position] = ()) -> Move | None:
    """The best move by the face-up cards alone, or None if none achieves anything."""
    finish = finishing_line(position)
    if finish and position.play(finish[0]) not in avoid:
        return finish[0]
    return _choose(position, avoid, whim=lambda: 0.0)


def wins_blind(position: Position, seed: int) -> bool:
    """Play one game with no undo. The seed breaks near ties, as a person's mood would."""
    random = Random(seed).random
    # It ends: a shuttle is always followed by a release or a card going up, and those run out.
    while move := _choose(position, (), whim=lambda: _WHIM * random()):
        position = position.play(move)
    return position.is_won


def is_shuttle(position: Position, move: Move) -> bool:
    """Does ``move`` only take a card from one face-up host to another, so that it can be taken back?"""
    column = position.columns[move.source]
    return (
        move.target != FOUNDATION
        and len(column) - move.size > position.hidden[move.source]
        and position.variant.fits(column[-move.size], column[-move.size - 1])
    )


def _choose(position: Position, avoid: Container[Position], whim: Callable[[], float]) -> Move | None:
    safe = safe_move(position)
    if safe and position.play(safe) not in avoid:
        return safe
    rated = [(_worth(position, move), move) for move in _real_moves(position)]
    # Looking two moves ahead is the last thing that this player tries.
    for options in (rated, _useful_shuttles(position)):
        for _, move in sorted(options, key=lambda option: -option[0] - whim()):
            if position.play(move) not in avoid:
                return move
    return None


def _worth(position: Position, move: Move) -> float:
    worth = _HASTY_FOUNDATION if move.target == FOUNDATION else _RELEASE
    column = position.columns[move.source]
    if position.turns_card(move):
        return worth + _TURN + _TURN_PER_FACE_DOWN * position.hidden[move.source]
    if move.size == len(column):
        return worth + _ROOM_FOR_A_KING * any(rank_of(card) == KING for card in _loose_cards(position, move))
    uncovered = column[-move.size - 1]
    is_wanted = position.foundation_for(uncovered) is not None or any(
        position.variant.fits(card, uncovered) for card in _loose_cards(position, move)
    )
    return worth + _NEW_HOST * is_wanted


def _loose_cards(position: Position, move: Move) -> Iterator[int]:
    """The face-up cards that lie on another card, apart from the one that ``move`` carries off."""
    for index, (column, hidden) in enumerate(zip(position.columns, position.hidden, strict=True)):
        for depth in range(max(hidden, 1), len(column)):
            if (index, len(column) - depth) != (move.source, move.size):
                yield column[depth]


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
            gains = [_worth(after, gain) for gain in _real_moves(after) if after.base_of(gain) not in movable]
            if gains:
                yield max(gains), move
