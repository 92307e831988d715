"""The game's clock runs while the player can see their game."""

from game.play.session import Session
from game.ui.core.names import Timer
from game.ui.core.outbox import Outbox

_SAVE_EVERY_SECONDS = 5
"""All that a crash can take from the clock."""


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
