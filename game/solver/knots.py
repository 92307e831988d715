"""Knots: a seat is free by the count, but taking it would put a card on one of its own passengers."""

from game.solver.board import Board, Events, members
from game.solver.model import Lemma
from game.solver.tableau import Tableau

_MOST_SEATINGS = 300
_CLAIM = -1
"""Stands in the seat that the event needs free."""


def proved_knot(board: Board, event: int, done: Events) -> Lemma | None:
    """Why ``event`` cannot follow ``done`` however the seated cards lie, or None if that is not shown."""
    return _Seatings(board, done).refute(event)


class _Seatings:
    """Tries every way to seat the cards that matter, so that each rests on the floor and none on itself.

    It notes each fact that it reads: in ``given`` the events that it relied on, and in ``remedies``
    those that would change a fact. A real game with all of the first and none of the second has a
    seating among those tried. So if all of them fail, that game cannot make the event either.
    """

    def __init__(self, board: Board, done: Events) -> None:
        self._board = board
        self._done = done
        self._given = self._remedies = 0

    def refute(self, event: int) -> Lemma | None:
        board = self._board
        card = event % board.size
        # A release needs a free host that does not ride on the card. Going up needs the card itself free.
        mover, seats = (card, self._open_hosts(card)) if event == card else (None, [card])
        trials = [({_CLAIM: seat}, [_CLAIM, *self._seated_guests(seat)]) for seat in seats]
        for _ in range(_MOST_SEATINGS):
            if not trials:
                return Lemma(self._given, self._remedies)
            seating, unsupported = trials.pop()
            end = self._descend(unsupported[0], seating, mover if unsupported[0] == _CLAIM else None)
            if end == board.floor:
                if len(unsupported) == 1:
                    return None
                trials.append((seating, unsupported[1:]))
            elif end is not None:
                trials += [
                    ({**seating, end: host}, list(dict.fromkeys(unsupported + self._seated_guests(host))))
                    for host in self._open_hosts(end)
                    if host == board.floor or host not in seating.values()
                ]
        return None

    def _descend(self, card: int, seating: dict[int, int], barred: int | None) -> int | None:
        """Go down to the floor, or to a card yet to be seated. None on meeting a loop or ``barred``."""
        passed = {barred}
        while card not in passed:
            passed.add(card)
            if card in seating:
                card = seating[card]
            elif card != self._board.floor and self._is_unmoved(card):
                card = self._board.under[card]
            else:
                return card
        return None

    def _is_unmoved(self, card: int) -> bool:
        board = self._board
        hosts = board.hosts[card]
        freeing = 1 << card
        if board.start & freeing:
            if hosts == [board.floor] or any(column[-1] in hosts for column in board.columns):
                return False
            # Seated with no seat to spare: it stays until a host is uncovered or a seated card goes up.
            freeing = sum(board.uncovering[host] for host in hosts) | board.ups(board.guests[hosts[0]])
        if self._done & freeing:
            return False
        self._remedies |= freeing
        return True

    def _open_hosts(self, card: int) -> list[int]:
        board = self._board
        found = []
        for host in board.hosts[card]:
            if host == board.floor:
                found.append(host)
            elif self._done & board.ups([host]):
                self._given |= board.ups([host])
            elif board.uncovering[host] & ~self._done:
                self._remedies |= board.uncovering[host]
            else:
                found.append(host)
        return found

    def _seated_guests(self, host: int) -> list[int]:
        """The cards that have a seat on ``host`` or its twins. Kings crowd no other card out."""
        board = self._board
        seated = board.seated(self._done) & board.releases(board.guests[host])
        self._given |= seated
        self._remedies |= seated << board.size
        return list(members(seated)) if host != board.floor else []


def guessed_knot(table: Tableau, event: int, done: Events) -> Lemma:
    """Why ``event`` cannot follow ``done`` as the cards lie now. Seated otherwise, they might allow it."""
    board = table.board
    card = event % board.size
    given = remedies = 0
    for rider in (card, *table.passengers(card)):
        if rider != card and not done >> rider & 1:
            remedies |= 1 << rider
            continue
        for host in board.hosts[rider]:
            seated = board.seated(done) & board.releases(board.guests[host])
            given |= seated
            remedies |= board.uncovering[host] & ~done | seated << board.size
    return Lemma(given, remedies)
