"""Watching moves play, with pause and step: the solver's solution, or a finished game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.web.dom import Timer

if TYPE_CHECKING:
    from game.web.app import App

_PAUSE_MS = 650


class Playback:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._advance: Callable[[], bool] | None = None
        """Makes one step, and tells whether another follows."""
        self._is_paused = False
        self._is_stepping = False
        self._timer = Timer(self._step)

    def show_solution(self) -> None:
        self._start(self._play_hint)
        self._app.bar.say(self._app.words("showing"))

    def replay(self) -> None:
        """Go back to the deal, and make the game's moves again."""
        app = self._app
        if (
            app.change(lambda: app.session.go_to(app.session.game.history.frame.attempt))
            and app.session.can_redo
        ):
            self._start(self._redo)

    def _play_hint(self) -> bool:
        app = self._app
        if app.session.game.finishing_line:
            app.perform("finish")
        elif app.adviser.knowledge.verdict(app.position) == "won":
            move, text = app.adviser.next_move()
            if app.change(lambda: app.session.play(move), by_move=True) and not app.position.is_won:
                app.bar.say(text)
                return True
        return False

    def _redo(self) -> bool:
        self._app.perform("redo")
        return self._app.session.can_redo

    def _start(self, advance: Callable[[], bool]) -> None:
        self._advance = advance
        self._set_paused(False)

    def stop(self) -> None:
        """Any change that the playback did not make itself ends it."""
        if self._advance and not self._is_stepping:
            self._advance = None
            self._timer.stop()
            self._app.notice.hide("playback")

    def pause(self) -> None:
        if self._advance and not self._is_paused:
            self._set_paused(True)

    def _set_paused(self, is_paused: bool) -> None:
        words = self._app.words
        self._is_paused = is_paused
        buttons = {
            words("resume" if is_paused else "pause"): lambda: self._set_paused(not is_paused),
            words("step"): self._step_by_hand,
            words("stop"): self.stop,
        }
        self._app.notice.show("playback", "", "", buttons)
        self._wait()

    def _wait(self) -> None:
        if self._is_paused:
            self._timer.stop()
        else:
            self._timer.start(_PAUSE_MS + 2 * self._app.table.glide_ms())

    def _step_by_hand(self) -> None:
        self.pause()
        self._step()

    def _step(self) -> None:
        if self._advance is None:
            return
        self._is_stepping = True
        try:
            goes_on = self._advance()
        finally:
            self._is_stepping = False
        if goes_on:
            self._wait()
        else:
            self.stop()
