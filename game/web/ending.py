"""The end of a game: the win's celebration, and the search that finds a game stuck."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from game.rules.stuck import ProgressSearch
from game.text import sentences
from game.web.dom import Timer, page

if TYPE_CHECKING:
    from game.web.app import App

_SLICE_SECONDS = 0.003
_CHEER_GLIDES = 36


class Ending:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.is_stuck = False
        self._search: ProgressSearch | None = None
        self._search_timer = Timer(self._search_on)
        self._cheer_timer = Timer(self._cheer)
        self._calm_timer = Timer(self._calm)

    def follow(self, by_move: bool, glides: float) -> None:
        """Take in a new position. ``glides`` is how long its cards will be in the air."""
        app = self._app
        self._search = None
        self._calm()
        # No move leads out of being stuck, and the player has been told once.
        self.is_stuck &= by_move
        if not self.is_stuck:
            app.notice.hide("stuck", "won")
        is_won = app.position.is_won
        page.mark("data-state", {"body": "won" if is_won else "stuck" if self.is_stuck else "playing"})
        if is_won and not app.coach.is_on:
            self._announce_win()
        if is_won and by_move:
            self._cheer_timer.start(glides * app.table.glide_ms())

    def look_for_dead_end(self) -> None:
        if not (self.is_stuck or self._app.position.is_won):
            self._search = ProgressSearch(self._app.position)
            self._search_on()

    def _search_on(self) -> None:
        search, deadline = self._search, monotonic() + _SLICE_SECONDS
        if search is None:
            return
        while not search.advance(1):
            if monotonic() > deadline:
                self._search_timer.start(0)
                return
        self._search = None
        if search.is_stuck:
            self._announce_stuck()

    def _announce_stuck(self) -> None:
        app, words = self._app, self._app.words
        self.is_stuck = True
        page.mark("data-state", {"body": "stuck"})
        available = app.bar.available()
        actions = [action for action in ("undo", "rewind", "restart", "new") if available[action]]
        buttons = {words(action): partial(app.perform, action) for action in actions}
        app.notice.show(
            "stuck", words("stuck_title"), words("stuck"), {**buttons, words("close"): app.notice.hide}
        )
        app.bar.say(words("stuck_title"), spoken=words("stuck"))
        app.adviser.learn_stuck()

    def _announce_win(self) -> None:
        app, words = self._app, self._app.words
        game = app.session.game
        win = game.record.win
        text = words("move_count", count=game.history.frame.move_count)
        buttons: dict[str, Callable[[], object]] = {words("new_game"): partial(app.perform, "new")}
        if game.history.frame.move_count:
            buttons[words("watch")] = app.playback.replay
        if win:
            text = words(
                "won_unaided" if not win.help else "won_text",
                count=win.moves,
                time=sentences.duration(win.ms),
            )
            buttons[words("statistics")] = partial(app.perform, "statistics")
        app.notice.show("won", words("won_title"), text, buttons)
        app.bar.say(words("won_title"), spoken=text)

    def _cheer(self) -> None:
        self._app.feedback.signal("win")
        page.flag("data-cheering", ["table"])
        self._calm_timer.start(_CHEER_GLIDES * self._app.table.glide_ms())

    def _calm(self) -> None:
        self._cheer_timer.stop()
        page.flag("data-cheering", [])
