"""What each control, key and move does in a review."""

from game.coach.review.report import Label, Remark
from game.play.frame import Frame
from game.play.game import Game
from game.play.links import Opening
from game.play.session import Session
from game.puzzles import kept
from game.rules.moves import Move
from game.text.words import Words
from game.ui.advice.game_review import GameReview
from game.ui.core.commands import Command, ReviewCommand, Seek, ShowAttempt, ShowLine
from game.ui.core.intents import Act, Intent, TakeOver, Tell
from game.ui.core.message import Message, Priority
from game.ui.core.names import Action, ModeName
from game.ui.core.spots import Spot
from game.ui.modes.mode import Mode, Reply
from game.ui.modes.review.panel import panel_of
from game.ui.modes.review.telling import telling_of
from game.ui.modes.review.view import MOST_ARROWS, ReviewView, face_down_along
from game.ui.table.arrows import Arrow, ArrowKind, arrows_along
from game.ui.widgets.components import Panel
from game.ui.work.job import Jobs


class ReviewMode(Mode):
    name = ModeName.REVIEW
    is_left_by_escape = True

    def __init__(
        self, session: Session, game: Game, review: GameReview, main: Opening, cursor: int | None
    ) -> None:
        # Help weighs only on a win, so it is noted now: play may go on after a reload, or in another tab.
        session.use_help("review", game.record.id)
        self._profile, self._game, self._main = session.profile, game, main
        self._view = ReviewView(game, review, main.moves)
        self._explorer = self._view.explorer
        if cursor is not None:
            self._explorer.seek(cursor)

    @property
    def opening(self) -> Opening:
        return self._main._replace(moves=())

    @property
    def frame(self) -> Frame:
        return self._explorer.frame

    def line(self) -> list[Move]:
        return self._explorer.line

    @property
    def whole(self) -> Opening:
        return self._main._replace(moves=self._explorer.attempt.moves)

    def title(self, words: Words) -> str:
        return words.review

    def bookmark(self) -> str:
        return self._game.record.id

    def caption(self, words: Words) -> Message:
        told = telling_of(words, self._view)
        return Message(priority=Priority.CAPTION, spoken=f"{told.title}. {' '.join(told.texts)}")

    def panel(self, words: Words) -> Panel:
        is_kept = self._blunder and kept.is_kept(self._profile, self._at_cursor.position)
        return panel_of(words, self._view, self.allows, bool(is_kept))

    def arrows(self) -> tuple[Arrow, ...]:
        explorer, remark = self._explorer, self._view.remark
        if explorer.is_guided:
            return arrows_along(self.frame, explorer.ahead[:MOST_ARROWS])
        if explorer.trial or explorer.is_summary or self._view.lost_start:
            return ()
        kind = ArrowKind.BLUNDER if remark and remark.is_blame else ArrowKind.PLAYED
        return arrows_along(self.frame, explorer.ahead[:1], kind)

    def lit(self) -> tuple[Spot, ...]:
        return () if self._view.is_reason_hidden else tuple(self._view.named_spots)

    def shown_pieces(self) -> frozenset[int]:
        return self._view.shown_pieces

    @property
    def _at_cursor(self) -> Frame:
        return self._explorer.frame_at(self._explorer.cursor)

    @property
    def _blunder(self) -> Remark | None:
        remark = self._view.remark_at_cursor
        return remark if remark and remark.label is Label.BLUNDER else None

    def allows(self, action: Action) -> bool:
        explorer = self._explorer
        match action:
            case Action.UNDO | Action.RESTART:
                return explorer.cursor > 0 or not explorer.is_on_attempt
            case Action.REDO:
                return bool(explorer.ahead)
            case Action.HINT:
                return self._advice is not None
        return False

    @property
    def _advice(self) -> Command | None:
        remark, plans = self._view.remark_at_cursor, self._view.plans
        if remark and remark.better and (self._explorer.is_on_attempt or self._view.is_try):
            return ReviewCommand.SHOW_BETTER
        return ShowLine(self.frame.position, plans[0].moves) if plans else None

    def jobs(self) -> Jobs:
        return self._view.jobs()

    def typed(self, key: str) -> Intent | None:
        keys: dict[str, Intent] = {
            "ArrowLeft": Act(Action.UNDO),
            "ArrowRight": Act(Action.REDO),
            "Home": Tell(Seek(0)),
            "End": Tell(Seek(len(self._explorer.attempt.moves))),
            "j": Tell(ReviewCommand.NEXT_MOMENT),
            "k": Tell(ReviewCommand.PREVIOUS_MOMENT),
        }
        return keys.get(key)

    def act(self, action: Action, words: Words) -> Reply:
        view, explorer = self._view, self._explorer
        view.held_back = None
        if action is Action.HINT and self._advice:
            return self.tell(self._advice, words)
        if action is Action.RESTART:
            return self._seek(0 if explorer.is_on_attempt else explorer.cursor)
        if action is Action.UNDO:
            view.is_searching &= bool(explorer.trial)
            explorer.step_back()
            return Reply()
        if explorer.is_on_attempt:
            made = explorer.ahead[:1]
            return self._seek(explorer.cursor + 1)._replace(moves=made)
        return self.move(explorer.ahead[0], words)

    def move(self, move: Move, words: Words) -> Reply:
        view = self._view
        view.jumps += 1
        if view.turns_unseen_card(move) and not view.may_show_cards:
            view.held_back = move
            return Reply()
        view.held_back = None
        self._explorer.try_move(move)
        return Reply((move,))

    def tell(self, command: Command, words: Words) -> Reply:
        view, explorer, remark = self._view, self._explorer, self._view.remark_at_cursor
        held_back, view.held_back = view.held_back, None
        if not isinstance(command, Seek):
            view.jumps += 1
        match command:
            case Seek(cursor):
                return self._seek(cursor)
            case ShowAttempt(end):
                view.is_searching = False
                explorer.show(next((each for each in view.attempts if each.end == end), explorer.attempt))
            case ShowLine(position, line) if position == self.frame.position:
                self._guide(line, command)
            case ReviewCommand.KEY_MOMENT:
                return self._seek(view.key_moment)
            case ReviewCommand.NEXT_MOMENT:
                return self._seek(view.next_moment)
            case ReviewCommand.PREVIOUS_MOMENT:
                return self._seek(view.previous_moment)
            case ReviewCommand.BACK:
                return self._seek(explorer.cursor)
            case ReviewCommand.TRY if remark:
                self._seek(explorer.cursor)
                view.is_searching = True
            case ReviewCommand.SHOW_BETTER | ReviewCommand.SHOW_RESCUE if remark:
                self._seek(explorer.cursor)
                self._guide(remark.rescue if command is ReviewCommand.SHOW_RESCUE else remark.better, command)
            case ReviewCommand.ALLOW:
                view.may_show_cards = True
                if isinstance(held_back, Move):
                    return self.move(held_back, words)
                if held_back:
                    return self.tell(held_back, words)
            case ReviewCommand.KEEP if (blunder := self._blunder) and explorer.played:
                kept.keep(self._profile, self._at_cursor.position, explorer.played, blunder.better)
            case ReviewCommand.TAKE_OVER if not self.frame.position.is_won:
                watched = self._main._replace(moves=tuple(self.line()))
                return Reply(then=TakeOver(watched, not view.is_won, self._game.record.id))
        return Reply()

    def _seek(self, cursor: int | None) -> Reply:
        if cursor is not None:
            self._view.is_searching = False
            self._explorer.seek(cursor)
        return Reply()

    def _guide(self, line: tuple[Move, ...], command: Command) -> None:
        """To follow the line later, in the game, is no decision of the player's."""
        if face_down_along(self.frame, line) and not self._view.may_show_cards:
            self._view.held_back = command
        elif line:
            self._explorer.guide(line)
            self._game.note_advice(self.frame.position, line)
