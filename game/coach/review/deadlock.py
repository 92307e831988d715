"""Why a deal cannot be won: cards that each cover a place that another needs, and that can never move."""

from collections.abc import Iterator

from game.coach.review.reason import Deadlock
from game.rules.position import Position
from game.solver.board import Board
from game.solver.model import Model, holds_for

_LONGEST_CIRCLE = 3

_Wait = tuple[int, int, int]
"""A card, one of its hosts, and the card that keeps that host covered."""


def deadlock_of(position: Position) -> Deadlock:
    """The fewest such cards. It is empty where the loss takes a search to prove."""
    board = Board(position)
    stuck = _stuck(board)
    circles = [circle for card in sorted(stuck) if (circle := _circle(board, card, stuck))]
    places = [(index, depth) for index, cards in enumerate(position.columns) for depth in range(len(cards))]
    return tuple(places[card] for wait in min(circles, key=len, default=[]) for card in wait[:2])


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
