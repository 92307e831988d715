"""The player's game and the modes that stand in front of it, with the table of modes."""

from typing import assert_never

from game.play.frame import Frame
from game.play.session import Session
from game.ui.advice.reviews import Reviews
from game.ui.core import intents
from game.ui.core.device import Device
from game.ui.core.effects import StartTimer
from game.ui.core.names import Action, Timer
from game.ui.core.outbox import Outbox
from game.ui.modes.game import GameMode
from game.ui.modes.mode import Mode


def _start(intent: intents.ModeIntent, session: Session, reviews: Reviews, in_view: Mode) -> Mode | None:
    """The table of modes. Each is imported when it is first entered."""
    match intent:
        case intents.OpenTutorial(stage):
            from game.ui.modes.tutorial import TutorialMode

            return TutorialMode(stage)
        case intents.Watch():
            from game.ui.modes.replay import ReplayMode

            return ReplayMode.of_game(session, intent)
        case intents.ShowSolution(line):
            from game.ui.modes.replay import ReplayMode

            return ReplayMode.of_solution(in_view, line)
        case intents.OpenPuzzle(which):
            from game.ui.modes.puzzle.start import start_puzzle

            return start_puzzle(session.profile, which)
        case intents.OpenReview(game_id, main, cursor):
            from game.ui.modes.review.mode import ReviewMode

            # A game that another tab has deleted is no longer there to be reviewed.
            played = session.game_of(game_id)
            return ReviewMode(session, played, reviews.of(session, played), main, cursor) if played else None
        case intents.OpenCompanion(position):
            from game.ui.modes.companion.mode import CompanionMode

            return CompanionMode(session.profile, in_view.frame.position.variant, position)
        case _:
            assert_never(intent)


class Modes:
    def __init__(self, outbox: Outbox, session: Session, reviews: Reviews, device: Device) -> None:
        self._outbox = outbox
        self._session = session
        self._reviews = reviews
        self._game = GameMode(session, device)
        self.stack: list[Mode] = [self._game]
        self._autoplay: tuple[Frame, StartTimer] | None = None

    @property
    def top(self) -> Mode:
        return self.stack[-1]

    @property
    def is_in_game(self) -> bool:
        return self.top is self._game

    def allows(self, action: Action) -> bool:
        if action is Action.LEAVE:
            return not self.is_in_game
        if action is Action.REVIEW:
            return self.is_in_game and bool(self._session.game.tree.nodes)
        return action is Action.NEW or self.top.allows(action)

    def enter(self, intent: intents.ModeIntent) -> None:
        """A mode that refuses to start leaves all as it was. A lesson's next step keeps its way back."""
        mode = _start(intent, self._session, self._reviews, self.top)
        if mode is None:
            return
        if not intents.is_detour(intent):
            del self.stack[-1 if self.top.name is mode.name else 1 :]
        self.stack.append(mode)

    def leave(self) -> None:
        self.stack.pop()
        self._session.sync()

    def leave_all(self) -> None:
        """The game may have gone on in another tab meanwhile."""
        del self.stack[1:]
        self._session.sync()

    def keep_autoplay(self, is_watched: bool) -> None:
        """A mode that plays by itself waits behind a screen, and in a hidden tab."""
        wait = self.top.autoplay_wait() if is_watched else None
        if wait is None:
            self._outbox.stop_timer(Timer.AUTOPLAY)
        elif (self.top.frame, wait) != self._autoplay or not self._outbox.is_running(Timer.AUTOPLAY):
            self._autoplay = self.top.frame, wait
            self._outbox.start_timer(wait.timer, wait.ms, wait.glides)
