"""Stuck: no sequence of moves turns a card over or sends one to a foundation."""

from collections import deque
from collections.abc import Iterator

from game.rules.moves import FOUNDATION
from game.rules.position import Position

MAX_POSITIONS = 50_000


class ProgressSearch:
    """A search for any way to progress, run a little at a time. It reads no face-down card."""

    def __init__(self, position: Position, budget: int = MAX_POSITIONS) -> None:
        self.is_stuck = False
        """True only once proved: a search that spent its budget leaves it False."""
        self.is_spent = False
        self._steps = self._walk(position, budget)

    def advance(self, positions: int = MAX_POSITIONS) -> bool:
        """Look at up to that many positions, and tell whether the search is over."""
        return not all(next(self._steps, False) for _ in range(positions))

    def _walk(self, start: Position, budget: int) -> Iterator[bool]:
        seen = {_key(start)}
        queue = deque([start])
        while queue:
            if len(seen) > budget:
                self.is_spent = True
                return
            position = queue.popleft()
            moves = position.moves()
            if any(move.target == FOUNDATION or position.turns_card(move) for move in moves):
                return
            for move in moves:
                after = position.play(move)
                if (key := _key(after)) not in seen:
                    seen.add(key)
                    queue.append(after)
            yield True
        self.is_stuck = not start.is_won


def _key(position: Position) -> bytes:
    """The face-up cards whatever the order of columns; 0xFE stands for any face-down ones."""
    return b"\xff".join(
        sorted(
            b"\xfe" + bytes(column[hidden:]) if hidden else bytes(column)
            for column, hidden in zip(position.columns, position.hidden, strict=True)
        )
    )


def is_stuck(position: Position) -> bool:
    search = ProgressSearch(position)
    search.advance()
    return search.is_stuck
