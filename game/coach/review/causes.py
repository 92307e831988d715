"""Why a move is worse than a better line.

A move costs only what it uses up: the place that it lands on, an empty column, or the moved card itself as
a place. So the cause is another card, the *rival*, that wants the same thing. Of several rivals it is the
one whose progress goes with most of the difference between the two lines.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from game.coach.review.orders import as_moves
from game.coach.review.reason import Cause, Place, Reason, Stake, Topic
from game.coach.sight import Line, Sight
from game.rules.cards import KING, Card, rank_of
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.board import UP, Board, Step
from game.solver.tableau import Tableau

Task: TypeAlias = tuple[Card, bool]
"""What a card has yet to do: go to its foundation (True), or find a place that it fits."""

_STAKES = list(Stake)


class Explanation(NamedTuple):
    reason: Reason
    shown_by: int | None
    """The move of the better line that makes the point, if one does."""


class _Want(NamedTuple):
    """A step that the move stands in the way of."""

    rival: int
    host: int
    turn: int | None
    """Where it comes in the better line, if it does."""


def tasks_of(sight: Sight) -> Counter[Task]:
    tasks = Counter((card, is_up) for card in sight.unseen() for is_up in (False, True))
    for column, hidden in zip(sight.columns, sight.hidden, strict=True):
        for depth, card in enumerate(column):
            is_placed = (
                sight.variant.fits(card, column[depth - 1]) if depth else not hidden and rank_of(card) == KING
            )
            tasks[card, True] += 1
            tasks[card, False] += not is_placed
    return tasks


def lead(ours: Sight, theirs: Sight) -> Counter[Task]:
    """How many more of each task are done in one sight than in another. It may be below zero."""
    tasks = tasks_of(theirs)
    tasks.subtract(tasks_of(ours))
    return tasks


def explain(
    position: Position, move: Move, better: Line, shares: Mapping[Task, float], may_peek: bool = False
) -> Explanation:
    """``shares`` is how much of the difference goes with each task. Unless it may peek, no name of a
    face-down card is given away."""
    clash = _Clash(position, move, better, may_peek)

    def weight(found: tuple[_Want, Reason]) -> tuple[float, bool, int]:
        want, reason = found
        share = shares.get((clash.board.faces[want.rival], want.host == UP), 0.0)
        return round(share, 2), want.turn is not None, -_STAKES.index(reason.stake)

    found = [(want, clash.reason_for(want)) for want in clash.wants()]
    if not found:
        return Explanation(Reason(Cause.NONE, clash.place(clash.moved)), None)
    want, reason = max(found, key=weight)
    return Explanation(reason._replace(lesson=clash.lesson_for(want, reason)), clash.payoff(want))


class _Clash:
    """A move beside a better line. Cards are the solver's numbers, which tell equal cards apart."""

    def __init__(self, position: Position, move: Move, better: Line, may_peek: bool) -> None:
        self.board = board = Board(position)
        self.may_peek = may_peek
        self.before, self.played, self.bettered = Tableau(board), Tableau(board), Tableau(board)
        ((self.moved, self.host),) = self.played.follow([move])
        self.steps = self.bettered.follow(better)
        self.group = {self.moved, *self.before.passengers(self.moved)}

    def place(self, card: int) -> Place:
        index = next(index for index, column in enumerate(self.board.columns) if card in column)
        return index, self.board.columns[index].index(card) - 1

    def wants(self) -> Iterator[_Want]:
        yield from self._ruled_out()
        yield from self._left_without_place()
        if self._can_go_up(self.host) and self.host in self.bettered.tops:
            yield _Want(self.host, UP, None)

    def _ruled_out(self) -> Iterator[_Want]:
        """The steps of the better line that need what the move uses up."""
        for turn, (card, host) in enumerate(self.steps):
            if card == self.moved:
                continue
            is_taken = host == self._taken and self._is_short_of_room(turn)
            is_carried_off = host in self.group and self._is_out_of_reach(card, host)
            if (card, host) == (self.host, UP) or is_taken or (is_carried_off and self._is_first_out(turn)):
                yield _Want(card, host, turn)

    @property
    def _taken(self) -> int:
        """The place that the move uses up."""
        return self.moved if self.host == UP else self.host

    def _is_short_of_room(self, turn: int) -> bool:
        """A king can do with any empty column."""
        return self.host != self.board.floor or not self._can_follow(turn + 1)

    def _is_out_of_reach(self, card: int, host: int) -> bool:
        return not self.board.is_hidden[card] and host not in self._places(self.played, card)

    def _is_first_out(self, turn: int) -> bool:
        return self._can_follow(turn) and not self._can_follow(turn + 1)

    def _can_follow(self, count: int) -> bool:
        made: Step = self.moved, self.host
        return (
            as_moves(self.board, [made, *(step for step in self.steps[:count] if step != made)]) is not None
        )

    def _left_without_place(self) -> Iterator[_Want]:
        """Cards with no free place after the move, that have one or need none after the better line."""
        board, moved_later = self.board, {card for card, _ in self.steps}
        hosts = [self._taken]
        if self.host != UP:
            hosts.append(self.played.tops[self._column_of(self.moved)])
        for host in hosts:
            for card in board.guests[host]:
                if card == self.moved or not self._needs_place(card) or self._places(self.played, card):
                    continue
                was_free = host == self._taken or host in self._places(self.before, card)
                stays_free = host == self._taken and host in self.bettered.tops
                if was_free and (card in moved_later or stays_free or self._places(self.bettered, card)):
                    yield _Want(card, host, None)

    def _needs_place(self, card: int) -> bool:
        """One that fits where it lies does not, nor one that can go up as soon as it is on top."""
        is_alone = self.board.is_hidden[card] or card in self.before.tops
        return not self.board.start >> card & 1 and not (is_alone and self._can_go_up(card))

    def _column_of(self, card: int) -> int:
        return next(index for index, column in enumerate(self.played.columns) if card in column)

    def _places(self, table: Tableau, card: int) -> list[int]:
        """The free ones. Where a face-down card lies is not known, so no column is its own."""
        is_placed = self.may_peek or not self.board.is_hidden[card]
        return [
            top
            for top, column in zip(table.tops, table.columns, strict=True)
            if top in self.board.hosts[card]
            and (self.may_peek or not self.board.is_hidden[top])
            and not (is_placed and card in column)
        ]

    def _can_go_up(self, card: int) -> bool:
        board = self.board
        return 0 <= card < board.size and board.position.foundation_for(board.faces[card]) is not None

    def reason_for(self, want: _Want) -> Reason:
        board, (rival, host, turn) = self.board, want
        is_only = host != UP and self._places(self.before, rival) == [host]
        if host == UP:
            cause = Cause.COVERS if self._can_go_up(rival) else Cause.COVERS_NEXT
        elif host != self._taken:
            is_together = rival not in self.group and self._column_of(rival) == self._column_of(host)
            cause = Cause.OWN_COLUMN if is_together else Cause.CARRIES_OFF
        elif host == board.floor:
            cause = Cause.ONLY_COLUMN if is_only else Cause.NEEDED_COLUMN
        elif is_only:
            cause = Cause.ONLY_PLACE_UP if self.host == UP else Cause.ONLY_PLACE
        elif turn is None:
            cause = Cause.LATER_PLACE_UP if self.host == UP else Cause.LATER_PLACE
        else:
            cause = Cause.NEEDED_PLACE_UP if self.host == UP else Cause.NEEDED_PLACE
        is_named = host not in (UP, board.floor) and (host, self.host) != (self.moved, UP)
        reason = Reason(cause, self.place(self.moved), self.place(host) if is_named else None)
        if board.is_hidden[rival]:
            return reason._replace(rival=self.place(rival) if self.may_peek else None, stake=Stake.UNSEEN)
        return self._with_stake(reason._replace(rival=self.place(rival)), want)

    def _with_stake(self, reason: Reason, want: _Want) -> Reason:
        board, under = self.board, self.board.under[want.rival]
        if board.is_hidden[under]:
            return reason._replace(stake=Stake.FACE_DOWN, face_down=self.place(want.rival)[1])
        if under == board.floor:
            return reason._replace(stake=Stake.COLUMN)
        follower = next((step for step in self.steps if step[1] == under or step == (under, UP)), None)
        if follower == (under, UP) or (follower is None and self._can_go_up(under)):
            return reason._replace(stake=Stake.FOUNDATION, under=self.place(under))
        waiting = [follower[0]] if follower else self._waiting_for(under)
        if waiting and not board.is_hidden[waiting[0]] and waiting[0] != want.rival:
            return reason._replace(stake=Stake.PLACE, under=self.place(under), waiting=self.place(waiting[0]))
        if want.host == UP or board.start >> want.rival & 1:
            return reason
        return reason._replace(stake=Stake.STUCK, under=self.place(under))

    def _waiting_for(self, host: int) -> list[int]:
        """The face-up cards that need it and have no free place, those on face-down cards first."""
        board = self.board
        waiting = [
            card
            for card in board.guests[host]
            if not board.is_hidden[card] and self._needs_place(card) and not self._places(self.before, card)
            if host not in self.before.passengers(card)
        ]
        return sorted(waiting, key=lambda card: not board.is_hidden[board.under[card]])

    def payoff(self, want: _Want) -> int | None:
        """The rival's own move, or the later one that uses the card that it uncovers."""
        if want.turn is None:
            return None
        under = self.board.under[want.rival]
        later = enumerate(self.steps[want.turn + 1 :], want.turn + 1)
        return next((turn for turn, step in later if step[1] == under or step == (under, UP)), want.turn)

    def lesson_for(self, want: _Want, reason: Reason) -> Topic:
        board = self.board
        is_visible = reason.stake is not Stake.UNSEEN
        if want.host == UP:
            return Topic.COVERING
        if board.start >> want.rival & 1:
            return Topic.TWINS
        if self.host == UP:
            return Topic.PATIENCE
        is_riding = is_visible and (
            want.rival in self.group or self.moved in self.before.passengers(want.rival)
        )
        if is_riding or want.host != self.host:
            return Topic.PASSENGERS
        if reason.stake is Stake.FACE_DOWN:
            return Topic.TURNING
        return Topic.KINGS if reason.stake is Stake.COLUMN or want.host == board.floor else Topic.COVERING
