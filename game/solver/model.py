"""What must happen before what: conditions on events that hold in every real game.

The model forgets which host a seated card lies on, and only counts seats. Cards with the same
hosts share them: a release takes a seat, which comes back when the card goes up, and a host that
goes up takes a seat with it. Each condition here is necessary in the real game, so a position that
cannot be won in the model is lost.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.rules.cards import ACE, rank_of
from game.rules.variants import Variant, hosts_by_card
from game.solver.board import Board, Events

Ordering: TypeAlias = tuple[int, int]
"""The first event comes before the second. A card that goes straight up is released just after that."""

_MOST_CACHED = 200


@cache
def holds_for(variant: Variant) -> bool:
    """Seats can be counted only where two cards that share a host share all their hosts."""
    groups = set(hosts_by_card(variant))
    return sum(map(len, groups)) == len({host for hosts in groups for host in hosts})


class Lemma(NamedTuple):
    """If all of ``given`` come before a certain event, then so does one of ``remedies``."""

    given: Events
    remedies: Events


class Condition(NamedTuple):
    """When an event may happen. More events done never make it false."""

    all_of: Events
    seat_makers: Events
    seats_short: int
    """How many of ``seat_makers`` must be done."""
    one_of_each: tuple[Events, ...]

    def holds(self, done: Events) -> bool:
        return (
            done & self.all_of == self.all_of
            and (done & self.seat_makers).bit_count() >= self.seats_short
            and all(done & remedies for remedies in self.one_of_each)
        )


class Model:
    """A pinned card that goes straight up is released by that, whatever the condition on its release."""

    def __init__(self, board: Board) -> None:
        self.board = board
        events = range(2 * board.size)
        self.effects: list[Events] = [1 << event | 1 << event % board.size for event in events]
        self.lemmas: list[list[Lemma]] = [[] for _ in events]
        self._first: list[Events] = [board.start for _ in events]
        # For each event: those that take the same seats, those that uncover one, and how many there are.
        self._rivals: list[Events] = [0 for _ in events]
        self._uncoverings: list[Events] = [0 for _ in events]
        self._open_seats = [1 for _ in events]
        self._conditions: list[dict[Events, Condition]] = [{} for _ in events]
        # From the top of each column down, and then by rank: few passes reach everything.
        by_rank = sorted(range(board.size), key=lambda card: rank_of(board.faces[card]))
        self._likely_order = [*reversed(range(board.size)), *(board.size + card for card in by_rank)]
        for card in range(board.size):
            self._add_release(card)
            self._add_going_up(card)

    def _add_release(self, card: int) -> None:
        board = self.board
        if board.is_hidden[card]:
            self._first[card] |= board.uncovering[card]
        self._share_seats(card, board.hosts[card])

    def _add_going_up(self, card: int) -> None:
        board = self.board
        event, face = board.size + card, board.faces[card]
        self._first[event] |= board.uncovering[card]
        if board.guests[card]:
            self._share_seats(event, board.hosts[board.guests[card][0]])
        # The card below in its suit must have gone up more often than this one.
        lower = board.copies.get(face - 1, []) if rank_of(face) != ACE else []
        others = [copy for copy in board.copies[face] if copy != card]
        for ahead in range(len(others) + 1):
            for gone in combinations(others, ahead):
                for remedies in combinations(lower, len(others) + 1 - ahead):
                    if gone or len(remedies) > 1:
                        self.lemmas[event].append(Lemma(board.ups(gone), board.ups(remedies)))
                    else:
                        self._first[event] |= board.ups(remedies)

    def _share_seats(self, event: int, hosts: list[int]) -> None:
        board = self.board
        uncoverings = sum(board.uncovering[host] for host in hosts)
        seats, rivals = len(hosts), board.releases(board.guests[hosts[0]] if hosts else ())
        if hosts == [board.floor]:
            seats = len(board.columns)
        else:
            rivals |= board.ups(hosts)
        self._rivals[event] = rivals & ~(1 << event)
        self._uncoverings[event] = uncoverings
        self._open_seats[event] = seats - uncoverings.bit_count()

    def learn(self, event: int, lemma: Lemma) -> None:
        self.lemmas[event].append(lemma)
        self._conditions[event].clear()

    def condition(self, event: int, earlier: Events) -> Condition:
        """The condition on ``event`` in those games where all of ``earlier`` come before it."""
        known = self._conditions[event].get(earlier)
        if known is None:
            if len(self._conditions[event]) >= _MOST_CACHED:
                self._conditions[event].clear()
            first = earlier | self._first[event]
            takers = first & self._rivals[event]
            returns = takers << self.board.size & self.board.all_events
            known = self._conditions[event][earlier] = Condition(
                first,
                self._uncoverings[event] | returns,
                takers.bit_count() + 1 - self._open_seats[event],
                tuple(remedies for given, remedies in self.lemmas[event] if first & given == given),
            )
        return known

    def obstacles(self, event: int, done: Events) -> Events:
        """For an event whose condition holds: the events in ``done`` that still stand in its way."""
        size = self.board.size
        holders = done & self._rivals[event] & ~(done >> size)
        if holders.bit_count() >= self._open_seats[event] + (done & self._uncoverings[event]).bit_count():
            return holders
        for given, remedies in self.lemmas[event]:
            if done & given == given and not done & remedies:
                return given
        return 0

    def reach(self, done: Events, conditions: list[Condition]) -> Events:
        """All that could happen after ``done`` if no event ever stood in the way of another."""
        effects = self.effects
        waiting = [event for event in self._likely_order if not done >> event & 1]
        while True:
            before = done
            left = []
            for event in waiting:
                # Condition.holds, written out: this is the solver's innermost loop.
                all_of, seat_makers, seats_short, one_of_each = conditions[event]
                if (
                    done & all_of == all_of
                    and (done & seat_makers).bit_count() >= seats_short
                    and (not one_of_each or all(map(done.__and__, one_of_each)))
                ):
                    done |= effects[event]
                else:
                    left.append(event)
            if done == before:
                return done
            waiting = left
