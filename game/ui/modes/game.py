"""The player's own game: the one mode that is saved and counted."""

from game.play.history import Frame
from game.play.links import Opening
from game.play.session import Session
from game.rules.moves import Move
from game.text import sentences
from game.text.words import Words
from game.ui.intents import Act, Enter, Intent, Open
from game.ui.message import SILENCE, Message, Priority
from game.ui.mode import Mode, Reply
from game.ui.names import Action, ModeName, ScreenName
from game.ui.widgets import Panel, button, notice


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
        spoken = words(f"said_{action}") if session.game.record.id == game_id else self.title(words)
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

    @property
    def _is_own_win(self) -> bool:
        """Not so for a link to somebody's finished game."""
        return self._session.game.record.win is not None

    def _result(self, words: Words) -> tuple[str, str]:
        """The figures are this attempt's, whichever win the statistics keep."""
        game, count = self._session.game, self.frame.move_count
        if not self._is_own_win:
            return words("their_win_title"), words("their_win", count=count)
        key = "won_unaided" if game.record.is_from_deal and not game.record.help else "won_text"
        return words("won_title"), words(key, count=count, time=sentences.duration(game.elapsed_ms()))

    def caption(self, words: Words) -> Message:
        if not self.frame.position.is_won:
            return SILENCE
        return Message(priority=Priority.CAPTION, spoken=" ".join(self._result(words)))

    def panel(self, words: Words) -> Panel | None:
        if not self.frame.position.is_won:
            return None
        choices: list[tuple[str, Intent]] = [
            (words("new_game"), Act(Action.NEW)),
            (words("statistics"), Open(ScreenName.STATISTICS)),
        ]
        watch = words("watch"), Enter(ModeName.REPLAY, self.opening._replace(moves=tuple(self.line())))
        watching = [watch] if self.frame.move_count else []
        order = [choices[0], *watching, choices[1]] if self._is_own_win else [*watching, choices[0]]
        buttons = [button(label, intent, primary=not index) for index, (label, intent) in enumerate(order)]
        return notice("won", *self._result(words), *buttons)
