"""Around the table: the heading, the clock, the controls and the status line."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from game.text import sentences
from game.ui.view import scene
from game.ui.view.painter import flag
from game.web.dom import Timer, page

if TYPE_CHECKING:
    from game.web.app import App

Offer: TypeAlias = tuple[str, Callable[[], object]]

_SAVE_CLOCK_EVERY = 5
"""Seconds: all that a crash can take from the clock."""


class Bar:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._clock_timer = Timer(self._tick)
        self._offer: Offer | None = None
        self.message = ""

    def say(self, message: str, spoken: str = "", offer: Offer | None = None) -> None:
        """``spoken`` is for screen readers alone, and ``offer`` is a button beside the message."""
        self.message, self._offer = message, offer
        page.set("message", "text", message)
        page.set("spoken", "text", spoken)
        page.mark("text", {"offer": offer[0] if offer else ""})
        page.set("offer", "hidden", flag(offer is None))

    def take_offer(self) -> None:
        if self._offer:
            self._offer[1]()

    def available(self) -> dict[str, bool]:
        session = self._app.session
        game = session.game
        is_open = not game.position.is_won
        return {
            "new": True,
            "restart": session.can_restart,
            "undo": session.can_undo,
            "redo": session.can_redo,
            "finish": game.finishing_line is not None,
            "hint": is_open,
            "check": is_open,
            "rewind": is_open and session.can_restart,
        }

    def show(self) -> None:
        app, game = self._app, self._app.session.game
        record = game.record
        name = (
            app.words("tutorial")
            if app.coach.is_on
            else sentences.deal_name(app.words, record.deal, record.level)
        )
        for element_id, properties in scene.heading(
            game.position, name, game.history.frame.move_count, app.words
        ).items():
            page.keep(element_id, properties)
        page.keep("body", {"data-variant": record.variant, "data-deal": record.deal})
        for action, is_available in self.available().items():
            page.keep(action, {"aria-disabled": "false" if is_available else "true"})
        self.show_clock()

    def show_clock(self) -> int:
        game = self._app.session.game
        elapsed = game.elapsed_ms()
        page.keep("clock", {"text": sentences.duration(elapsed)})
        if game.is_ticking:
            self._clock_timer.start(1005 - elapsed % 1000)
        else:
            self._clock_timer.stop()
        return elapsed

    def _tick(self) -> None:
        if self.show_clock() // 1000 % _SAVE_CLOCK_EVERY == 0:
            self._app.session.save()
