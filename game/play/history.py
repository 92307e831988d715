"""A start position, a list of steps and a cursor: undo, redo, saving and replay in one mechanism."""

from itertools import count, islice
from typing import NamedTuple, TypeAlias

from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position

Piles: TypeAlias = tuple[tuple[int, ...], ...]

_RESTART = "restart@"


class HistoryStep(NamedTuple):
    """What one undo takes back: a move with the automatic ones that followed, or a restart."""

    moves: tuple[Move, ...] = ()
    restart_ms: int = 0
    """For a restart, which has no moves: the game's total time at that moment."""

    def __str__(self) -> str:
        return "+".join(map(str, self.moves)) or f"{_RESTART}{self.restart_ms}"

    @staticmethod
    def parse(text: str) -> "HistoryStep":
        mark = text.removeprefix(_RESTART)
        if mark != text and mark.isdecimal() and len(mark) < 16:
            return HistoryStep(restart_ms=int(mark))
        return HistoryStep(tuple(map(Move.parse, text.split("+"))))


class Frame(NamedTuple):
    """A position with what the table needs to know of the way there."""

    position: Position
    pieces: Piles
    """The columns, then the foundations, as serial numbers that tell equal cards apart."""
    move_count: int = 0
    attempt: int = 0
    """The index of the frame at which the latest restart put the cards back."""

    @staticmethod
    def first(position: Position) -> "Frame":
        serials = count()
        sizes = [*map(len, position.columns), *position.foundations]
        return Frame(position, tuple(tuple(islice(serials, size)) for size in sizes))

    def play(self, move: Move) -> "Frame":
        after = self.position.play(move)
        target = move.target
        if target == FOUNDATION:
            target = len(after.columns) + (self.position.foundation_for(self.position.base_of(move)) or 0)
        pieces = list(self.pieces)
        pieces[target] += pieces[move.source][-move.size :]
        pieces[move.source] = pieces[move.source][: -move.size]
        return Frame(after, tuple(pieces), self.move_count + 1, self.attempt)


class History:
    def __init__(self, start: Position, text: str = "") -> None:
        """Replay the steps in ``text``; a bad one raises a ValueError."""
        self.frames = [Frame.first(start)]
        self.steps: list[HistoryStep] = []
        self.cursor = 0
        self._words: list[str] = []
        for word in text.split():
            self.push(HistoryStep.parse(word))

    def __str__(self) -> str:
        return " ".join(self._words)

    @property
    def frame(self) -> Frame:
        return self.frames[self.cursor]

    @property
    def start(self) -> Position:
        return self.frames[0].position

    @property
    def restart_ms(self) -> int:
        return self.steps[self.frame.attempt - 1].restart_ms if self.frame.attempt else 0

    def push(self, step: HistoryStep) -> None:
        """Take ``step`` at the cursor, in place of anything that could be redone."""
        frame = self.frame if step.moves else self.frames[0]._replace(attempt=self.cursor + 1)
        for move in step.moves:
            frame = frame.play(move)
        self.steps[self.cursor :] = [step]
        self._words[self.cursor :] = [str(step)]
        self.cursor += 1
        self.frames[self.cursor :] = [frame]

    def line(self) -> list[Move]:
        """The moves that lead from the start to the cursor."""
        return [move for step in self.steps[self.frame.attempt : self.cursor] for move in step.moves]
