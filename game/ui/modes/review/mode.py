"""What each control and each move does in a review."""

from functools import partial

from game.coach.review.report import Label, Outcome, Remark
from game.play.history import Frame
from game.play.links import Opening
from game.play.session import Session
from game.puzzles import kept
from game.rules.moves import Move
from game.text.words import Words
from game.ui.advice.game_review import GameReview
from game.ui.core.commands import Command, ReviewCommand, Seek
from game.ui.core.intents import TakeOver
from game.ui.core.message import Message, Priority
from game.ui.core.names import Action, ModeName
from game.ui.core.spots import Spot
from game.ui.modes.mode import Mode, Reply
from game.ui.modes.review.panel import panel_of
from game.ui.modes.review.reading import MOST_ARROWS, Branch, Reading
from game.ui.modes.review.telling import telling_of
from game.ui.table.arrows import Arrow, ArrowKind, arrows_along
from game.ui.widgets.components import Panel
from game.ui.work.job import Job, Jobs
from game.worker.requests import JudgeAttempt


class ReviewMode(Mode):
    name = ModeName.REVIEW
    is_left_by_escape = True

    def __init__(self, session: Session, review: GameReview, cursor: int | None) -> None:
        # Help weighs only on a win, so it is noted now: play may go on after a reload, or in another tab.
        session.use_help("review", review.game_id)
        record = session.record_of(review.game_id)
        self._profile = session.profile
        self._reading = Reading(review, is_won=bool(record and record.win))
        if cursor is not None:
            self._go_to(cursor)

    @property
    def opening(self) -> Opening:
        return self._reading.review.whole._replace(moves=())

    @property
    def frame(self) -> Frame:
        return self._reading.frame

    def line(self) -> list[Move]:
        reading = self._reading
        return [*reading.moves[: reading.cursor], *(reading.branch.line if reading.branch else ())]

    @property
    def whole(self) -> Opening:
        return self._reading.review.whole

    def title(self, words: Words) -> str:
        return words.review

    def caption(self, words: Words) -> Message:
        told = telling_of(words, self._reading)
        return Message(priority=Priority.CAPTION, spoken=f"{told.title}. {' '.join(told.texts)}")

    def panel(self, words: Words) -> Panel:
        reading = self._reading
        is_kept = self._blunder and kept.is_kept(self._profile, reading.frames[reading.cursor].position)
        return panel_of(words, reading, self.allows, bool(is_kept))

    def arrows(self) -> tuple[Arrow, ...]:
        reading, remark = self._reading, self._reading.remark
        if reading.branch:
            return arrows_along(self.frame, reading.branch.rest[:MOST_ARROWS])
        if reading.is_summary or (reading.loss and reading.loss.number == 0):
            return ()
        kind = ArrowKind.BLUNDER if remark and remark.is_blame else ArrowKind.PLAYED
        return arrows_along(self.frame, [reading.moves[reading.cursor]], kind)

    def lit(self) -> tuple[Spot, ...]:
        reasons = () if self._reading.branch else self._reading.reasons
        return tuple(Spot(*place) for reason in reasons for place in reason.places)

    def shown_pieces(self) -> frozenset[int]:
        return self._reading.shown_pieces

    @property
    def _blunder(self) -> Remark | None:
        remark = self._reading.remark
        return remark if remark and remark.label is Label.BLUNDER else None

    def allows(self, action: Action) -> bool:
        reading, branch = self._reading, self._reading.branch
        match action:
            case Action.UNDO | Action.RESTART:
                return bool(branch or reading.cursor)
            case Action.REDO:
                return bool(branch.rest) if branch else reading.cursor < len(reading.moves)
            case Action.HINT:
                return bool(reading.remark and reading.remark.better)
        return False

    def jobs(self) -> Jobs:
        reading, branch, remark = self._reading, self._reading.branch, self._reading.remark
        if not (branch and remark and branch.given is None and branch.outcome is None):
            return reading.review.jobs()
        request = JudgeAttempt(branch.frames[0].position, reading.moves[reading.cursor], remark, branch.line)
        judge = Job(request, partial(branch.note_outcome, branch.line))
        return [judge, *reading.review.jobs()]

    def act(self, action: Action, words: Words) -> Reply:
        reading, branch = self._reading, self._reading.branch
        reading.held_back = None
        if action is Action.HINT:
            return self.tell(ReviewCommand.SHOW_BETTER, words)
        if action is Action.RESTART:
            return self._go_to(reading.cursor if branch else 0)
        if branch and action is Action.REDO:
            return self._branch_off(branch.rest[0])
        if branch and branch.line:
            branch.take_back()
            return Reply()
        if action is Action.UNDO:
            return self._go_to(reading.cursor - (branch is None))
        # From the summary of a won game, the first step shows the first move.
        made = reading.moves[reading.cursor :][:1] if reading.has_moved else ()
        return self._go_to(reading.cursor + len(made))._replace(moves=made)

    def touch(self, words: Words) -> Reply | None:
        """At a remarked move, making another is a try."""
        branch, remark = self._reading.branch, self._reading.remark
        if not (remark and remark.better):
            return Reply(
                message=Message(words.replay_look if self.frame.position.is_won else words.replay_only)
            )
        if branch is None:
            return None
        if branch.given is None and branch.outcome is Outcome.WRONG:
            return Reply(message=Message(words.review_take_back))
        # Blame goes by sight, so its try ends with the first card that it learns of.
        before = sum(branch.frames[0].position.hidden)
        is_over = remark.is_blame and before > 1 and sum(self.frame.position.hidden) < before
        return Reply(message=Message(words.review_try_over)) if is_over else None

    def move(self, move: Move, words: Words) -> Reply:
        """A move off the better line makes the rest a try."""
        reading = self._reading
        branch = reading.branch = reading.branch or Branch(self.frame)
        if branch.rest[:1] != (move,):
            branch.given = None
        return self._branch_off(move)

    def _branch_off(self, move: Move) -> Reply:
        reading = self._reading
        is_held = reading.turns_unseen_card(move) and not reading.may_show_cards
        reading.held_back = move if is_held else None
        if is_held or reading.branch is None:
            return Reply()
        reading.branch.play(move)
        return Reply((move,))

    def tell(self, command: Command, words: Words) -> Reply:
        reading, remark = self._reading, self._reading.remark
        held_back, reading.held_back, before = reading.held_back, None, reading.frames[reading.cursor]
        match command:
            case Seek(cursor):
                return self._go_to(min(max(cursor, 0), len(reading.moves)))
            case ReviewCommand.NEXT_MOMENT if (moment := reading.next_moment) is not None:
                return self._go_to(moment)
            case ReviewCommand.BACK:
                reading.branch = None
            case ReviewCommand.TRY if remark and remark.better:
                reading.branch = Branch(before)
            case ReviewCommand.SHOW_BETTER if remark and remark.better:
                if reading.face_down_along(remark.better) and not reading.may_show_cards:
                    reading.held_back = ReviewCommand.SHOW_BETTER
                else:
                    reading.branch = Branch(before, remark.better)
            case ReviewCommand.ALLOW:
                reading.may_show_cards = True
                if isinstance(held_back, Move):
                    return self._branch_off(held_back)
                if held_back:
                    return self.tell(held_back, words)
            case ReviewCommand.KEEP if blunder := self._blunder:
                kept.keep(self._profile, before.position, reading.moves[reading.cursor], blunder.better)
            case ReviewCommand.TAKE_OVER if not self.frame.position.is_won:
                watched = self.opening._replace(moves=tuple(self.line()))
                return Reply(then=TakeOver(watched, not reading.is_won, reading.review.game_id))
        return Reply()

    def _go_to(self, cursor: int) -> Reply:
        reading = self._reading
        reading.cursor, reading.has_moved, reading.branch = cursor, True, None
        return Reply()
