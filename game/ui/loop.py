"""The loop: an intent goes to the controller, the page is drawn, and the effects follow.

It is also the one boundary for failures. Whatever raises, the game is saved again, the table is drawn
afresh from it, and play goes on. Only a failure that repeats is shown to the player.
"""

import traceback
from collections.abc import Callable
from typing import ParamSpec

from game.play.store.tasks import spawn
from game.ui.controller.routing import Controller
from game.ui.core.effects import Await, BrowserEffect, Effect, ShowFailure, SimpleEffect
from game.ui.core.intents import Elapsed, Intent, Look, Recovery, WorkerSaid
from game.ui.core.names import Timer
from game.ui.input.gestures import Gestures
from game.ui.input.keys import Key, meaning
from game.ui.page.page import Page
from game.ui.table.geometry import Ruler

P = ParamSpec("P")


def _is_background(intent: Intent) -> bool:
    """These come unasked and often, and change no screen and no control."""
    return isinstance(intent, WorkerSaid | Look) or (
        isinstance(intent, Elapsed) and intent.timer is not Timer.PROGRESS
    )


class Loop:
    def __init__(
        self,
        controller: Controller,
        page: Page,
        ruler: Ruler,
        perform: Callable[[BrowserEffect], object],
        log: Callable[[str], object],
    ) -> None:
        self._controller = controller
        self._page = page
        self._perform_in_browser = perform
        self._log = log
        self.gestures = Gestures(controller.state.table, ruler)
        controller.measure_by(self.gestures.needed_fan)
        self._queue: list[Intent] = []
        self._failed_at: set[tuple[type, str, int | None]] = set()
        self._repeated: str | None = None
        """The traceback of a failure that has repeated."""
        self._shown: ShowFailure | None = None
        controller.state.session.profile.store.on_error = self._note

    def send(self, intent: Intent) -> None:
        """Drawing and effects can raise events of their own, and those wait their turn."""
        self._queue.append(intent)
        if len(self._queue) == 1:
            try:
                for each in self._queue:
                    self._turn(each)
            finally:
                self._queue.clear()

    def read_key(self, key: Key) -> list[Intent] | None:
        state = self._controller.state
        return meaning(
            key, state.modes.top, bool(state.screens.current), state.preferences.is_on("letter_keys")
        )

    def fail(self, error: Exception) -> None:
        """For what has raised outside a turn: in a listener, or in a task that waited for the store."""
        self._note(error)
        self.send(Recovery.SAVE)
        self.send(Recovery.CATCH_UP)

    def _turn(self, intent: Intent) -> None:
        state, handle, draw = self._controller.state, self._controller.handle, self._page.draw
        if not (self._attempt(handle, intent) and self._attempt(draw, state, _is_background(intent))):
            self._attempt(handle, Recovery.SAVE)
            if not (self._attempt(handle, Recovery.CATCH_UP) and self._attempt(draw, state)):
                self._attempt(handle, Recovery.RETREAT)
                self._attempt(draw, state)
        for effect in state.outbox.take_effects():
            if not self._attempt(self._perform, effect):
                self._attempt(self._perform, effect)
        self._tell_of_failure(state.storage.is_game_saved)

    def _perform(self, effect: Effect) -> None:
        if isinstance(effect, Await):
            spawn(self._await(effect))
            return
        if effect is SimpleEffect.END_PRESS:
            self.gestures.end_press()
        self._perform_in_browser(effect)

    async def _await(self, effect: Await) -> None:
        try:
            self.send(await effect.task)
        except Exception as error:
            self.fail(error)
            if effect.if_it_raises:
                self.send(effect.if_it_raises)

    def _attempt(self, step: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
        try:
            step(*args, **kwargs)
        except Exception as error:
            self._note(error)
            return False
        return True

    def _note(self, error: Exception) -> None:
        details = "".join(traceback.format_exception(error))
        *_, (frame, line) = traceback.walk_tb(error.__traceback__)
        place = type(error), frame.f_code.co_filename, line
        if place in self._failed_at:
            self._repeated = details
        else:
            self._failed_at.add(place)
            self._log(details)

    def _tell_of_failure(self, is_saved: bool) -> None:
        """The message is shown once, and again only to keep its word on saving true."""
        details = self._shown.details if self._shown else self._repeated
        if details and (failure := ShowFailure(is_saved, details)) != self._shown:
            self._shown = failure
            self._attempt(self._perform_in_browser, failure)
