"""Finding a game stuck: a short search between frames, and then a long one in the worker."""

from collections.abc import Callable
from functools import partial

from game.rules.position import Position
from game.rules.stuck import ProgressSearch
from game.ui.advice.analysis import Analysis
from game.ui.core.names import Timer
from game.ui.core.outbox import Outbox
from game.ui.work.job import Job, Jobs
from game.worker.requests import ProveStuck

PAGE_POSITIONS = 20_000
_SLICE_MS = 3


class DeadEnd:
    def __init__(self, outbox: Outbox, steady_ms: Callable[[], int]) -> None:
        self._outbox = outbox
        self._steady_ms = steady_ms
        self.is_stuck = False
        self.is_dismissed = False
        self._search: ProgressSearch | None = None
        self._is_for_worker = False

    def note_change(self, is_move: bool) -> None:
        """The table has changed. No move leads out of a dead end."""
        self._search, self._is_for_worker = None, False
        self._outbox.stop_timer(Timer.DEAD_END)
        if not is_move:
            self.is_stuck = self.is_dismissed = False

    def dismiss(self) -> None:
        self.is_dismissed = self.is_stuck

    def search(self, analysis: Analysis, position: Position) -> None:
        """Begin the page's own search, or go on with it for a slice."""
        if not self._is_in_doubt(analysis, position):
            return
        search = self._search = self._search or ProgressSearch(position, PAGE_POSITIONS)
        deadline = self._steady_ms() + _SLICE_MS
        while not search.advance(1):
            if self._steady_ms() >= deadline:
                self._is_for_worker = True  # The worker need not wait for this search to give up.
                self._outbox.start_timer(Timer.DEAD_END)
                return
        if search.is_spent:
            self._is_for_worker = True
        else:
            self._conclude(analysis, position, search.is_stuck)

    def jobs(self, analysis: Analysis, position: Position) -> Jobs:
        if self._is_for_worker and self._is_in_doubt(analysis, position):
            return [Job(ProveStuck(position), partial(self._conclude, analysis, position))]
        return []

    def _is_in_doubt(self, analysis: Analysis, position: Position) -> bool:
        return not (self.is_stuck or analysis.verdict(position) == "won")

    def _conclude(self, analysis: Analysis, position: Position, is_stuck: bool) -> None:
        self._search, self._is_for_worker, self.is_stuck = None, False, is_stuck
        self._outbox.stop_timer(Timer.DEAD_END)
        if is_stuck:
            analysis.knowledge.learn(position, "lost")
