"""The game's clock runs while the player can see their game."""

from collections.abc import Callable

from game.play.session import Session
from game.ui.core.names import Timer
from game.ui.core.outbox import Outbox

_SAVE_EVERY_SECONDS = 5
"""All that a crash can take from the clock."""
_LONGEST_GAP_MS = 5000


class WakingTime:
    """A steady clock that leaves out the computer's sleep, of which a page in view is told nothing.

    A running game reads it every second, so a long gap between readings is not play.
    """

    def __init__(self, steady_ms: Callable[[], int]) -> None:
        self._steady_ms = steady_ms
        self._last_ms, self._slept_ms = steady_ms(), 0

    def __call__(self) -> int:
        now = self._steady_ms()
        self._slept_ms += max(now - self._last_ms - _LONGEST_GAP_MS, 0)
        self._last_ms = now
        return now - self._slept_ms


class Clock:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._is_in_view: bool | None = None

    def update(self, session: Session, is_in_view: bool) -> None:
        if is_in_view != self._is_in_view:
            self._is_in_view = is_in_view
            session.attend(is_in_view)
        if session.game.is_ticking and not self._outbox.is_running(Timer.CLOCK):
            self._outbox.start_timer(Timer.CLOCK, 1005 - session.game.elapsed_ms() % 1000)

    def tick(self, session: Session) -> None:
        if session.game.is_ticking and session.game.elapsed_ms() // 1000 % _SAVE_EVERY_SECONDS == 0:
            session.save()
