"""What the page has learnt from the solver, and what a hinted move is for."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.rules.cards import Card
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position, replay

Known: TypeAlias = Literal["won", "lost", "unknown"]

_MOST_POSITIONS = 10_000


class Knowledge:
    """Verdicts by position, and for each winnable one the next move of the shortest win known.

    Every move leads to a position nearer the win, however many lines have been merged, so
    following the moves never loops.
    """

    def __init__(self) -> None:
        self._wins: dict[Position, tuple[int, Move]] = {}
        self._others: dict[Position, Known] = {}

    def verdict(self, position: Position) -> Known | None:
        return "won" if position.is_won or position in self._wins else self._others.get(position)

    def learn_win(self, position: Position, line: Sequence[Move]) -> None:
        """Replay ``line`` through the rules, and raise a ValueError unless it ends in a known win."""
        positions = replay(position, line)
        if self.verdict(positions[-1]) != "won":
            raise ValueError("the line does not win")
        if positions[-1].is_won:  # Any other line leans on what is known.
            self._make_room()
        distance = 0 if positions[-1].is_won else self._wins[positions[-1]][0]
        for before, move in reversed(list(zip(positions, line, strict=False))):
            known = self._wins.get(before)
            if known is None or distance + 1 < known[0]:
                known = self._wins[before] = (distance + 1, move)
            distance = known[0]

    def learn(self, position: Position, verdict: Literal["lost", "unknown"]) -> None:
        self._make_room()
        if self._others.get(position) != "lost":
            self._others[position] = verdict

    def line(self, position: Position) -> Iterator[Move]:
        while position in self._wins:
            move = self._wins[position][1]
            yield move
            position = position.play(move)

    def _make_room(self) -> None:
        if len(self._wins) + len(self._others) > _MOST_POSITIONS:
            self._wins.clear()
            self._others.clear()


class Purpose(NamedTuple):
    kind: Literal[
        "turn",
        "foundation",
        "clear",
        "clear_for_king",
        "free_up",
        "free_host",
        "plan_turn",
        "plan_up",
        "order",
    ]
    column: int = 0
    card: Card = 0


def purpose(position: Position, line: Iterator[Move]) -> Purpose:
    """What the first move of ``line`` achieves. It names no card that is still face down."""
    move = next(line)
    if position.turns_card(move):
        return Purpose("turn", move.source)
    if move.target == FOUNDATION:
        return Purpose("foundation")
    left = position.columns[move.source][: -move.size]
    position = position.play(move)
    for later in line:
        if position.columns[move.source] == left:
            if later.target == move.source:
                return Purpose("free_host", card=left[-1]) if left else Purpose("clear_for_king", move.source)
            if later == Move(move.source, 1, FOUNDATION):
                return Purpose("free_up", card=left[-1])
        if left and position.turns_card(later):
            return Purpose("plan_turn", later.source)
        if left and later.target == FOUNDATION:
            return Purpose("plan_up", card=position.base_of(later))
        position = position.play(later)
    return Purpose("order") if left else Purpose("clear", move.source)
