"""The player's own game: the one mode whose moves are counted."""

from datetime import date
from typing import Any

from game.play.history import Frame
from game.play.links import Opening
from game.play.lookups import Lookup, StandingOf
from game.play.session import Session
from game.rules.moves import Move
from game.text import sentences
from game.text.words import Words
from game.ui.core.message import SILENCE, Message, Priority
from game.ui.core.names import Action, ModeName
from game.ui.modes.mode import Mode, Reply


class GameMode(Mode):
    name = ModeName.GAME

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def opening(self) -> Opening:
        return self._session.game.opening

    @property
    def frame(self) -> Frame:
        return self._session.game.history.frame

    def line(self) -> list[Move]:
        return self._session.game.history.line()

    def title(self, words: Words) -> str:
        record = self._session.game.record
        if record.day:
            day = date.fromisoformat(record.day)
            return sentences.daily_name(words, day, self._session.catalogue.daily_rating(record.variant, day))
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
        return self._session.game.history.cursor == 0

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
        session.play(move, bool(settings["auto_up"]))
        history = session.game.history
        return Reply(history.steps[history.cursor - 1].moves)

    def caption(self, words: Words) -> Message:
        """The figures are this attempt's, whichever win the statistics keep."""
        game, count = self._session.game, self.frame.move_count
        if not self.frame.position.is_won:
            return SILENCE
        if game.record.win is None:  # A link to somebody's finished game.
            spoken = f"{words.their_win_title}. {words.their_win(count=count)}"
        else:
            time = sentences.duration(game.elapsed_ms())
            spoken = f"{words.won_title} {words.won_spoken(count=count, time=time)}"
        return Message(priority=Priority.CAPTION, spoken=spoken)

    def lookups(self) -> list[Lookup[Any]]:
        return [StandingOf(self._session.game.record.id)] if self.frame.position.is_won else []
