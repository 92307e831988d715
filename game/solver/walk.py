"""The last resort: a depth-first walk over positions themselves, which settles whatever fits in memory."""

from typing import TypeAlias

from game.rules.finish import safe_move
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.blind import is_shuttle
from game.solver.board import Work

MOST_POSITIONS = 300_000

_Trail: TypeAlias = "tuple[Move, _Trail] | None"
"""The moves that led to a position, the last first."""


class Walk:
    def __init__(self, position: Position) -> None:
        self._seen = {_key(position)}
        self._open: list[tuple[Position, _Trail]] = [(position, None)]

    @property
    def has_proved_loss(self) -> bool:
        return not self._open

    @property
    def is_full(self) -> bool:
        return len(self._seen) >= MOST_POSITIONS

    def run(self, positions: int) -> Work[list[Move] | None]:
        """Visit up to that many more positions, and return a winning line if one turns up."""
        for _ in range(positions):
            if self.has_proved_loss or self.is_full:
                break
            position, trail = self._open[-1]
            if position.is_won:
                return _line(trail)
            self._open.pop()
            for move in _useful_moves(position):
                after = position.play(move)
                if (key := _key(after)) not in self._seen:
                    self._seen.add(key)
                    self._open.append((after, (move, trail)))
            yield 1
        return None


def _line(trail: _Trail) -> list[Move]:
    line = []
    while trail:
        move, trail = trail
        line.append(move)
    return line[::-1]


def _useful_moves(position: Position) -> list[Move]:
    """The moves to try, the most promising last."""
    # A safe move cannot lose: see safe_move. An idle move only changes the order of the columns.
    if safe := safe_move(position):
        return [safe]
    moves = [move for move in position.moves() if not position.is_idle(move)]
    return sorted(moves, key=lambda move: not is_shuttle(position, move))


def _key(position: Position) -> bytes:
    """The columns in any order, since no rule tells them apart. They imply the foundations."""
    columns = zip(position.hidden, position.columns, strict=True)
    return b"\xff".join(sorted(bytes((hidden, *column)) for hidden, column in columns))
