"""What the player means by picking a card or a pile."""

from game.rules.finish import is_safe_up
from game.rules.moves import FOUNDATION, Move
from game.text import sentences
from game.ui.controller.table import calm, catch_up, cue, hush, obey, say
from game.ui.effects import Shake
from game.ui.message import Message
from game.ui.names import Cue
from game.ui.spots import Spot, can_lift, distinct_moves, moves_from, target_of
from game.ui.state import Hand, State


def reach(state: State) -> bool:
    """Begin any input on the table. Tells whether the mode takes it."""
    hush(state)
    if state.position.is_won:
        calm(state)
    reply = state.mode.touch(state.words)
    if reply is not None:
        obey(state, reply)
    return reply is None


def is_picked(state: State, spot: Spot | None) -> bool:
    """Has the mode taken this tap for a purpose of its own?"""
    reply = state.mode.pick(spot, state.words)
    if reply is not None:
        hush(state)
        obey(state, reply)
    return reply is not None


def play(state: State, move: Move) -> None:
    """Input meant for a table that another tab has changed is dropped."""
    if not catch_up(state):
        obey(state, state.mode.move(move, state.words))


def tap(state: State, spot: Spot | None) -> None:
    position, chosen = state.position, state.hand.chosen
    state.hand = Hand()
    if spot is None or spot == chosen:
        return
    if chosen and spot.pile != chosen.pile:
        put(state, chosen, target_of(position, spot.pile))
    elif can_lift(position, spot):
        _move_or_offer(state, spot, may_move=chosen is None)
    else:
        _refuse_to_lift(state, spot)


def _move_or_offer(state: State, spot: Spot, may_move: bool) -> None:
    position, words = state.position, state.words
    moves, up = moves_from(position, spot), spot.move_to(position, FOUNDATION)
    distinct = (
        [up]
        if up in moves and is_safe_up(position, position.base_of(up))
        else distinct_moves(position, moves)
    )
    if len(distinct) == 1 and may_move:
        play(state, distinct[0])
    elif moves:
        state.hand.chosen = spot
        places = "; ".join(sentences.destination(words, position, move) for move in moves)
        say(state, Message(words.choose_pile if distinct else words.idle_move, spoken=places))
    else:
        state.hand.lit = spot
        refuse(state, sentences.no_move(words, position, up), spot)


def send_up(state: State, spot: Spot) -> None:
    if can_lift(state.position, spot):
        put(state, spot, FOUNDATION)
    else:
        _refuse_to_lift(state, spot)


def grab(state: State, spot: Spot) -> None:
    if can_lift(state.position, spot):
        state.hand = Hand()
        state.hand.held = state.hand.lit = spot
    else:
        _refuse_to_lift(state, spot)


def drop(state: State, pile: int) -> None:
    if held := state.hand.held:
        put(state, held, target_of(state.position, pile), shakes=False)


def put(state: State, spot: Spot, target: int, shakes: bool = True) -> None:
    """Make the move, or say why not."""
    position = state.position
    state.hand = Hand()
    move = spot.move_to(position, target)
    refusal = position.refusal(move)
    if refusal is None:
        play(state, move)
    else:
        refuse(state, sentences.refusal(state.words, position, move, refusal), spot if shakes else None)


def look(state: State, spot: Spot | None, fans: bool) -> None:
    if state.hand.held is None:
        state.hand.lit = spot if spot and spot.depth >= 0 else None
    if spot and fans:
        state.hand.fanned = spot.pile


def _refuse_to_lift(state: State, spot: Spot) -> None:
    if spot.depth >= 0 and (refusal := state.position.lift_refusal(*spot)):
        refuse(state, state.words.refusals[refusal]())


def refuse(state: State, reason: str, shaken: Spot | None = None) -> None:
    say(state, Message(reason))
    cue(state, Cue.REFUSAL)
    if shaken:
        state.effects.append(Shake(shaken))
