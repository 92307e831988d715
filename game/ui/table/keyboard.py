"""A focus that walks over the cards, and moves typed as two column numbers."""

from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.text.words import Words
from game.ui.core.message import Message
from game.ui.core.spots import Spot, can_lift, moves_from, pile_count, pile_taking, top_of
from game.ui.table.selection import Pick, Selection, look, put, refusal, send_up, tap


def _offered_piles(position: Position, chosen: Spot | None) -> list[int]:
    return sorted(pile_taking(position, move) for move in moves_from(position, chosen)) if chosen else []


def move_focus(position: Position, selection: Selection, focus: Spot, across: int, down: int) -> Pick:
    if across:
        piles = (_offered_piles(position, selection.chosen) or list(range(pile_count(position))))[::across]
        onward = [pile for pile in piles if (pile - focus.pile) * across > 0]
        focus = top_of(position, (onward or piles)[0])
        if selection.source is not None:
            selection = Selection()
    elif down and can_lift(position, focus):
        lowest, highest = position.hidden[focus.pile], top_of(position, focus.pile).depth
        focus = Spot(focus.pile, min(max(focus.depth + down, lowest), highest))
        selection = selection._replace(is_aimed=True)
    return Pick(look(selection, focus), focus=focus)


def activate(
    words: Words, position: Position, selection: Selection, focus: Spot, hinted: Move | None
) -> Pick:
    pick = tap(words, position, selection, focus, hinted)
    piles = _offered_piles(position, pick.selection.chosen)
    return pick._replace(focus=top_of(position, piles[0])) if piles else pick


def name_pile(words: Words, position: Position, selection: Selection, focus: Spot, target: int) -> Pick:
    """Keys come in pairs, whether or not the first column has a move: the third key starts afresh."""
    if selection.chosen:
        return put(words, position, selection.chosen, target)
    if selection.source == target:
        return Pick()
    if selection.source is not None:
        return _move_between(words, position, selection.source, target, focus if selection.is_aimed else None)
    if target == FOUNDATION:
        return send_up(words, position, selection, focus)
    has_moves = any(move.source == target for move in position.moves())
    text = (words.key_source if has_moves else words.key_no_moves)(column=target + 1)
    return Pick(Selection(source=target), message=Message(text), focus=top_of(position, target))


def _move_between(words: Words, position: Position, source: int, target: int, aim: Spot | None) -> Pick:
    """Two columns nearly always settle which card moves. Where they do not, the arrows ``aim`` at one."""
    moves = [move for move in position.moves() if (move.source, move.target) == (source, target)]
    bases = [Spot.base_of(position, move) for move in moves]
    if len(bases) > 1 and aim not in bases:
        which = Message(words.key_which(digit=(target + 1) % 10))
        return Pick(Selection(source=source, target=target, is_aimed=True), message=which, focus=bases[-1])
    if not position.columns[source]:
        return refusal(words.key_no_moves(column=source + 1))
    if not (bases or aim or target == FOUNDATION):
        return refusal(words.key_no_fit(source=source + 1, column=target + 1))
    spot = aim or (bases[0] if bases else top_of(position, source))
    return put(words, position, spot, target)._replace(focus=spot)
