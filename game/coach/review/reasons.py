"""Why a move lost: what it took from the winning line, and which cards then wait for each other."""

from collections.abc import Iterable, Iterator

from game.coach.review.report import Fact, Line, Place, Reason
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.board import UP, Board, Step
from game.solver.model import Model, holds_for
from game.solver.tableau import Tableau

_LONGEST_CIRCLE = 3

_Wait = tuple[int, int, int]
"""A card, one of its hosts, and the card that keeps that host covered."""
_Told = tuple[Fact, tuple[int, ...]]


def reasons_for(position: Position, losing: Move, rescue: Line) -> tuple[Reason, ...]:
    before, after = Board(position), Board(position.play(losing))
    (moved, host), steps = Tableau(before).follow([losing])[0], Tableau(before).follow(rescue)
    rival, seat = next((step for step in reversed(steps) if _clash(before, (moved, host), step)), steps[-1])
    told = _clash(before, (moved, host), (rival, seat))

    # The two boards number the cards differently.
    table = Tableau(before)
    table.follow([losing])
    earlier = [card for column in table.columns for card in column[1:]]
    plight = list(_plight(after, earlier.index(rival), bool(told))) if rival in earlier and seat != UP else []
    if not (told or plight):
        plight = _knot(after, _stuck(after))
    told += [(fact, tuple(earlier[card] for card in cards)) for fact, cards in plight]
    told = told or [(Fact.GOES_FIRST, (steps[0][0],))]
    return _placed(position, (each for each in told if each != (Fact.WAITS, (rival, host, moved))))


def _clash(board: Board, made: Step, wanted: Step) -> list[_Told]:
    """What the step that was made takes from one of the winning line's, if anything."""
    (moved, host), (rival, seat) = made, wanted
    if rival != moved and host == seat == board.floor:
        return [(Fact.TOOK_COLUMN, (moved, rival))]
    if rival != moved and host == seat != UP:
        return [(Fact.TOOK_HOST, (moved, host, rival))]
    if (host, seat) == (UP, moved):
        return [(Fact.WENT_UP, (moved, rival))]
    if seat != UP and seat in Tableau(board).passengers(moved):
        return [(Fact.CARRIED_OFF, (moved, seat, rival))]
    return [(Fact.COVERED, (moved, host))] if (rival, seat) == (host, UP) else []


def reasons_at_start(position: Position) -> tuple[Reason, ...]:
    board = Board(position)
    return _placed(position, _knot(board, _stuck(board)))


def _knot(board: Board, stuck: set[int]) -> list[_Told]:
    """The fewest stuck cards that wait for each other, or else one of them with what it waits for."""
    if circles := [circle for card in sorted(stuck) if (circle := _circle(board, card, stuck))]:
        return _told_of(min(circles, key=len), stuck)
    card = max(
        sorted(stuck), key=lambda card: (not board.is_hidden[card], any(_waits(board, card))), default=None
    )
    return [] if card is None else list(_plight(board, card, is_rival=False))


def _placed(position: Position, told: Iterable[_Told]) -> tuple[Reason, ...]:
    places: list[Place] = [
        (index, depth) for index, column in enumerate(position.columns) for depth in range(len(column))
    ]
    return tuple(Reason(fact, tuple(places[card] for card in cards)) for fact, cards in told)


def _plight(board: Board, card: int, is_rival: bool) -> Iterator[_Told]:
    """What keeps ``card`` where it is. Of a card that the move took nothing from, only a proof is told."""
    stuck = _stuck(board)
    if not is_rival and card not in stuck:
        return
    if circle := _circle(board, card, stuck) or _circle(board, card, set(range(board.size))):
        yield from _told_of(circle, stuck)
        return
    column = next(column for column in board.columns if card in column)
    carried = [host for host in board.hosts[card] if host in column[column.index(card) :]]
    if waits := list(_waits(board, card))[:2]:
        yield from ((Fact.WAITS, wait) for wait in waits)
    elif carried and not _has_free_host(board, card):
        yield Fact.CARRIES, (card, carried[0])
    elif board.is_hidden[board.under[card]]:
        yield Fact.TRAPS, (card,)
    if card in stuck:
        yield Fact.NEVER, (card,)


def _told_of(circle: list[_Wait], stuck: set[int]) -> list[_Told]:
    cards = tuple(card for card, _, _ in circle)
    is_proved = stuck.issuperset(cards)
    if len(circle) == 1:
        return [(Fact.WAITS_FOR_ITSELF, circle[0][:2]), *[(Fact.NEVER, cards)] * is_proved]
    return [*((Fact.WAITS, wait) for wait in circle), (Fact.BLOCKED if is_proved else Fact.IN_THE_WAY, cards)]


def _stuck(board: Board) -> set[int]:
    """The cards that no game moves from their places, since the solver's model allows every game."""
    if not holds_for(board.position.variant):
        return set()
    model = Model(board)
    reached = model.reach(board.start, [model.condition(event, 0) for event in range(2 * board.size)])
    return {card for card in range(board.size) if not reached >> card & 1}


def _circle(board: Board, first: int, among: set[int]) -> list[_Wait] | None:
    """The shortest chain of waits that leads from a card back to it."""
    chains = [[wait] for wait in _waits(board, first)] if first in among else []
    for chain in chains:
        last = chain[-1][2]
        if last == first:
            return chain
        if last in among and len(chain) < _LONGEST_CIRCLE and all(last != card for card, _, _ in chain):
            chains += [[*chain, wait] for wait in _waits(board, last)]
    return None


def _has_free_host(board: Board, card: int) -> bool:
    return any(column[-1] in board.hosts[card] and card not in column for column in board.columns)


def _waits(board: Board, card: int) -> Iterator[_Wait]:
    """A face-up host is kept covered by the card on it; a face-down one by the first face-up card above."""
    position = board.position
    if _has_free_host(board, card) or position.foundation_for(board.faces[card]) is not None:
        return
    for column, hidden in zip(board.columns, position.hidden, strict=True):
        for depth, host in enumerate(column[1:-1]):
            if host not in board.hosts[card] or (host == board.under[card] and not board.is_hidden[host]):
                continue
            above = column[depth + 2 : max(depth + 1, hidden) + 2]
            if card in above:
                yield card, host, card
            elif card not in column[: depth + 1]:
                yield card, host, above[-1]
