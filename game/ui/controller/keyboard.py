"""A focus that walks over the cards, and moves typed as two column numbers."""

from game.rules.moves import FOUNDATION
from game.ui.controller import hand
from game.ui.controller.table import hush, place_focus, say
from game.ui.effects import Errand
from game.ui.message import Message
from game.ui.spots import Spot, can_lift, moves_from, pile_count, pile_taking, top_of
from game.ui.state import Hand, State


def _focus(state: State, spot: Spot) -> None:
    place_focus(state, spot)
    state.effects.append(Errand.FOCUS_TABLE)


def _offered_piles(state: State) -> list[int]:
    position, chosen = state.position, state.hand.chosen
    return sorted(pile_taking(position, move) for move in moves_from(position, chosen)) if chosen else []


def walk(state: State, across: int, down: int) -> None:
    position, spot = state.position, state.focus
    if across:
        piles = (_offered_piles(state) or list(range(pile_count(position))))[::across]
        onward = [pile for pile in piles if (pile - spot.pile) * across > 0]
        spot = top_of(position, (onward or piles)[0])
        if state.hand.source is not None:
            state.hand = Hand()
            hush(state)
    elif down and can_lift(position, spot):
        lowest, highest = position.hidden[spot.pile], top_of(position, spot.pile).depth
        spot = Spot(spot.pile, min(max(spot.depth + down, lowest), highest))
        state.hand.is_aimed = True
    _focus(state, spot)
    hand.look(state, spot, fans=False)


def activate(state: State) -> None:
    hand.tap(state, state.focus)
    if piles := _offered_piles(state):
        _focus(state, top_of(state.position, piles[0]))


def name_pile(state: State, target: int) -> None:
    """Keys come in pairs, whether or not the first column has a move: the third key starts afresh."""
    chosen, source = state.hand.chosen, state.hand.source
    if chosen:
        hand.put(state, chosen, target)
    elif source == target:
        state.hand = Hand()
    elif source is not None:
        _move_between(state, source, target)
    elif target == FOUNDATION:
        hand.send_up(state, state.focus)
    else:
        state.hand = Hand()
        state.hand.source = target
        _focus(state, top_of(state.position, target))
        has_moves = any(move.source == target for move in state.position.moves())
        say(
            state,
            Message((state.words.key_source if has_moves else state.words.key_no_moves)(column=target + 1)),
        )


def _move_between(state: State, source: int, target: int) -> None:
    """Two columns nearly always settle which card moves. Where they do not, the arrows do."""
    position, words, is_aimed = state.position, state.words, state.hand.is_aimed
    moves = [move for move in position.moves() if (move.source, move.target) == (source, target)]
    bases = [Spot.base_of(position, move) for move in moves]
    if len(bases) > 1 and not (is_aimed and state.focus in bases):
        _focus(state, bases[-1])
        state.hand.target, state.hand.is_aimed = target, True
        say(state, Message(words.key_which(digit=(target + 1) % 10)))
        return
    state.hand = Hand()
    if not position.columns[source]:
        hand.refuse(state, words.key_no_moves(column=source + 1))
    elif bases or is_aimed or target == FOUNDATION:
        _focus(state, state.focus if is_aimed or not bases else bases[0])
        hand.put(state, state.focus, target)
    else:
        hand.refuse(state, words.key_no_fit(source=source + 1, column=target + 1))
