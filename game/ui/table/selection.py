"""What the player means by picking a card or a pile. These functions only say so, and change nothing."""

from typing import NamedTuple

from game.rules.finish import is_safe_up
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.text import sentences
from game.text.words import Words
from game.ui.core.message import SILENCE, Message
from game.ui.core.spots import Spot, can_lift, distinct_moves, moves_from, target_of


class Selection(NamedTuple):
    """What the player has picked out. A change of the table empties it."""

    chosen: Spot | None = None
    """The card that waits for the player to pick a pile."""
    held: Spot | None = None
    source: int | None = None
    """The column named by the first of two keys."""
    target: int | None = None
    """The column named by the second, where several cards fit it."""
    is_aimed: bool = False
    """The player has walked to one card of the source."""
    lit: Spot | None = None
    fanned: int | None = None


class Pick(NamedTuple):
    """What an input on the table comes to."""

    selection: Selection = Selection()
    move: Move | None = None
    message: Message = SILENCE
    is_refused: bool = False
    shaken: Spot | None = None
    focus: Spot | None = None


def refusal(reason: str, shaken: Spot | None = None) -> Pick:
    return Pick(message=Message(reason), is_refused=True, shaken=shaken)


def tap(
    words: Words, position: Position, selection: Selection, spot: Spot | None, hinted: Move | None
) -> Pick:
    chosen = selection.chosen
    if hinted and chosen is None and spot == Spot.base_of(position, hinted):
        return Pick(move=hinted)
    if spot is None or spot == chosen:
        return Pick()
    if chosen and spot.pile != chosen.pile:
        pick = put(words, position, chosen, target_of(position, spot.pile))
        # A card that the chosen one does not fit is chosen in its place, if it has a move of its own.
        if pick.move or not (can_lift(position, spot) and moves_from(position, spot)):
            return pick
    if can_lift(position, spot):
        return _move_or_offer(words, position, spot, may_move=chosen is None)
    return _refusal_to_lift(words, position, Selection(), spot)


def _move_or_offer(words: Words, position: Position, spot: Spot, may_move: bool) -> Pick:
    moves, up = moves_from(position, spot), spot.move_to(position, FOUNDATION)
    if not moves:
        return refusal(sentences.no_move(words, position, up), spot)._replace(selection=Selection(lit=spot))
    is_safe = up in moves and is_safe_up(position, position.base_of(up))
    distinct = [up] if is_safe else distinct_moves(position, moves)
    if len(distinct) == 1 and may_move:
        return Pick(move=distinct[0])
    places = "; ".join(sentences.destination(words, position, move) for move in moves)
    message = Message(words.choose_pile if distinct else words.idle_move, spoken=places)
    return Pick(Selection(chosen=spot), message=message)


def send_up(words: Words, position: Position, selection: Selection, spot: Spot) -> Pick:
    if can_lift(position, spot):
        return put(words, position, spot, FOUNDATION)
    return _refusal_to_lift(words, position, selection, spot)


def grab(words: Words, position: Position, selection: Selection, spot: Spot) -> Pick:
    if can_lift(position, spot):
        return Pick(Selection(held=spot, lit=spot))
    return _refusal_to_lift(words, position, selection, spot)


def drop(words: Words, position: Position, selection: Selection, pile: int) -> Pick:
    """A refused card glides back, which says enough without a shake."""
    if selection.held is None:
        return Pick(selection)
    return put(words, position, selection.held, target_of(position, pile))._replace(shaken=None)


def put(words: Words, position: Position, spot: Spot, target: int) -> Pick:
    """The move, or why not."""
    move = spot.move_to(position, target)
    reason = position.refusal(move)
    if reason is None:
        return Pick(move=move)
    return refusal(sentences.refusal(words, position, move, reason), spot)


def look(selection: Selection, spot: Spot | None, fans: bool = False) -> Selection:
    if selection.held is None:
        selection = selection._replace(lit=spot if spot and spot.depth >= 0 else None)
    return selection._replace(fanned=spot.pile) if spot and fans else selection


def _refusal_to_lift(words: Words, position: Position, selection: Selection, spot: Spot) -> Pick:
    if spot.depth >= 0 and (reason := position.lift_refusal(*spot)):
        return refusal(words.refusals[reason]())._replace(selection=selection)
    return Pick(selection)
