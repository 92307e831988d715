"""The player's own game: the one mode whose moves are counted."""

from datetime import date
from typing import Any

from game.play.counting import LINK
from game.play.frame import Frame
from game.play.links import Opening
from game.play.lookups import Lookup, StandingOf
from game.play.session import Session
from game.play.store.tree_text import MAX_MOVES
from game.rules.moves import Move
from game.text import sentences
from game.text.words import Words
from game.ui.core.device import Device
from game.ui.core.intents import Resume, Watch
from game.ui.core.message import SILENCE, Message, Priority
from game.ui.core.names import Action, ModeName
from game.ui.modes.mode import Mode, Reply
from game.ui.widgets.components import Panel, button, notice


class GameMode(Mode):
    name = ModeName.GAME

    def __init__(self, session: Session, device: Device) -> None:
        self._device = device
        self._session = session

    @property
    def opening(self) -> Opening:
        return self._session.game.opening

    @property
    def frame(self) -> Frame:
        return self._session.game.tree.frame

    def line(self) -> list[Move]:
        return self._session.game.tree.line()

    @property
    def whole(self) -> Opening:
        """With the auto-finish, if the game is won but for that."""
        game = self._session.game
        rest = game.finishing_line if game.record.win and game.finishing_line else []
        return self.opening._replace(moves=(*self.line(), *rest))

    def title(self, words: Words) -> str:
        record = self._session.game.record
        if record.day:
            day = date.fromisoformat(record.day)
            return sentences.daily_name(
                words,
                self._device.day_name(words.language, day),
                self._session.catalogue.rating(record.variant, int(record.deal or 0)),
            )
        return sentences.deal_name(words, record.deal, record.level)

    def allows(self, action: Action) -> bool:
        session = self._session
        match action:
            case Action.RESTART:
                return session.can_restart
            case Action.UNDO:
                return session.can_undo
            case Action.REDO:
                return session.can_redo
            case Action.FINISH:
                return session.game.finishing_line is not None
            case Action.REWIND:
                return session.can_restart and not session.game.position.is_won
        return not session.game.position.is_won

    @property
    def undo_leaves_game(self) -> bool:
        return not self._session.game.tree.can_undo

    def act(self, action: Action, words: Words) -> Reply:
        session = self._session
        moves = tuple(session.game.finishing_line or ()) if action is Action.FINISH else ()
        steps = {
            Action.UNDO: session.undo,
            Action.REDO: session.redo,
            Action.RESTART: session.restart,
            Action.FINISH: session.finish,
        }
        game_id = session.game.record.id
        steps[action]()
        spoken = (
            words.action_announcements[action] if session.game.record.id == game_id else self.title(words)
        )
        return Reply(moves, Message(priority=Priority.MOVE, spoken=spoken))

    def move(self, move: Move, words: Words) -> Reply:
        session = self._session
        settings = session.profile.settings
        if settings["warn"]:
            session.use_help("warn")  # Silence after a move tells something too.
        if settings["chance"]:
            session.use_help("chance")
        dropped = session.game.record.dropped
        session.play(move, bool(settings["auto_up"]))
        game, message = session.game, SILENCE
        if count := game.record.dropped - dropped:
            message = Message(words.attempts_dropped(most=MAX_MOVES, count=count), Priority.ALERT)
        return Reply(tuple(game.tree.nodes[game.tree.cursor].step), message)

    def panel(self, words: Words) -> Panel | None:
        """Under somebody's unfinished game, while the player's own waits."""
        game = self._session.game
        if game.record.started is not None or LINK not in game.record.used or game.position.is_won:
            return None
        if (left := self._session.game_left_behind()) is None:
            return None
        watch = button(words.watch, Watch(self.whole), enabled=self.frame.move_count > 0, id="watch-link")
        return notice("link", "", "", watch, button(words.go_back, Resume(left.id), id="back-to-game"))

    def caption(self, words: Words) -> Message:
        """The figures are this attempt's, whichever win the statistics keep."""
        game, count = self._session.game, self.frame.move_count
        if not self.frame.position.is_won:
            return SILENCE
        if game.record.win is None:  # A link to somebody's finished game.
            spoken = sentences.joined(words.their_win_title, words.their_win(count=count))
        else:
            time = sentences.duration(game.elapsed_ms())
            spoken = f"{words.won_title} {words.won_spoken(count=count, time=time)}"
        return Message(priority=Priority.CAPTION, spoken=spoken)

    def lookups(self) -> list[Lookup[Any]]:
        return [StandingOf(self._session.game.record.id)] if self.frame.position.is_won else []
