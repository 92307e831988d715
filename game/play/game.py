"""One game in play: its moves, its clock and its win."""

from collections.abc import Callable, Iterable

from game.play.history import HistoryStep
from game.play.links import Opening
from game.play.store.record import MAX_MOVES, GameRecord, Win, count_moves
from game.rules.errors import InputError
from game.rules.finish import finishing_line, safe_move
from game.rules.moves import Move, line_text
from game.rules.position import Position

_ROOM_TO_FINISH = 104
"""One step can send up every card of two decks."""


class Game:
    def __init__(self, record: GameRecord, steady_ms: Callable[[], int]) -> None:
        """``steady_ms`` is a clock that never jumps. A damaged record raises DamagedError."""
        self.record = record
        self.history = record.history()
        self.finishing_line = finishing_line(self.position)
        self._steady_ms = steady_ms
        self._is_attended = False
        self._ticking_since: int | None = None

    @property
    def position(self) -> Position:
        return self.history.frame.position

    @property
    def is_decided(self) -> bool:
        """Won, or nothing but the auto-finish is left."""
        return self.finishing_line is not None or self.position.is_won

    @property
    def opening(self) -> Opening:
        return Opening(self.history.start, int(self.record.deal) if self.record.deal else None)

    @property
    def is_ticking(self) -> bool:
        return self._ticking_since is not None

    def elapsed_ms(self) -> int:
        """The time since the first move of this attempt."""
        self.wind_clock()
        return max(self.record.ms - self.history.restart_ms, 0)

    def attend(self, is_attended: bool) -> None:
        """The clock runs only while the player can see the game."""
        self._is_attended = is_attended
        self.wind_clock()

    def wind_clock(self) -> None:
        now = self._steady_ms()
        if self._ticking_since is not None:
            self.record.ms += max(now - self._ticking_since, 0)
        self._ticking_since = now if self._is_attended and self._is_timed() else None

    def _is_timed(self) -> bool:
        record, history = self.record, self.history
        if record.started is None or self.is_decided:
            return False
        if record.win and (history.frames[-1].position.is_won or not 0 < history.restart_ms >= record.win.ms):
            return False  # Looking back over a win is not play.
        return not history.frame.attempt == history.cursor == len(history.steps)

    def play(self, moves: list[Move], auto_up: bool = False) -> None:
        """Make ``moves`` as one step, and with ``auto_up`` the safe moves that they allow."""
        made = list(moves)
        if auto_up:
            position = self.position
            for move in moves:
                position = position.play(move)
            while (safe := safe_move(position)) is not None:
                made.append(safe)
                position = position.play(safe)
        self._push(HistoryStep(tuple(made)))
        self._arrive()
        self._note_win()

    def adopt(self, moves: Iterable[Move]) -> None:
        """Take over moves that the player has only watched. They win nothing."""
        for move in moves:
            self._push(HistoryStep((move,)))
        self._arrive()

    def restart(self) -> None:
        self.wind_clock()
        self._push(HistoryStep(restart_ms=self.record.ms))
        self.record.restart = True
        self._arrive()

    def go_to(self, cursor: int) -> None:
        if cursor < self.history.cursor:
            self.record.undo = True
        self.history.cursor = cursor
        self._arrive()

    def _push(self, step: HistoryStep) -> None:
        is_last = self.history.cursor == len(self.history.steps)
        if is_last and count_moves(self.record.steps) + _ROOM_TO_FINISH > MAX_MOVES:
            raise InputError("game_length", most=MAX_MOVES)
        self.history.push(step)

    def _arrive(self) -> None:
        self.record.steps = str(self.history)
        self.record.cursor = self.history.cursor
        self.finishing_line = finishing_line(self.position)
        self.wind_clock()

    def _note_win(self) -> None:
        """The first win stands, whatever undo, redo and restart do afterwards."""
        win, is_won = self.record.win, self.position.is_won
        if win is None and self.is_decided:
            line = self.history.line() + (self.finishing_line or [])
            record, ms = self.record, self.elapsed_ms()
            record.win = Win(ms, len(line), line_text(line), record.help, is_won, record.undo, record.restart)
        elif win and is_won:
            self.record.win = win._replace(finished=True)
