"""The player's question about the position in view. No answer comes late, for another position."""

from dataclasses import replace

from game.ui.advice.analysis import THINK_SECONDS, Analysis
from game.ui.advice.hint import HintQuestion, NudgeQuestion
from game.ui.advice.question import AdviceAnswer, Question, Situation, Waiting
from game.ui.advice.rewind import LossExplanation, LossSearch
from game.ui.advice.verdict import VerdictQuestion
from game.ui.core.intents import Rewind
from game.ui.core.names import Action, Timer
from game.ui.core.outbox import Outbox
from game.ui.core.status import Status
from game.ui.table.arrows import hinted_move
from game.ui.table.table import Layout
from game.ui.work.job import Jobs, WorkerHealth

_MORE_SECONDS = 20
"""Asked again about an undecided position, the solver searches this much longer than before."""
_PATIENCE_MS = 2500
"""How long a hint waits for a proof before it offers a move by sight, which may well lose."""


class Advisor:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._question: Question | None = None
        self.answer = AdviceAnswer()

    @property
    def is_waiting(self) -> bool:
        return not self.answer.is_final

    @property
    def is_about_the_loss(self) -> bool:
        return isinstance(self._question, LossSearch | LossExplanation) and bool(self.answer.message.text)

    def ask(self, action: Action, seconds_searched: float) -> None:
        seconds = seconds_searched + _MORE_SECONDS if seconds_searched >= THINK_SECONDS else THINK_SECONDS
        if action is Action.HINT:
            self._pose(HintQuestion(seconds))
        elif action is Action.NUDGE:
            self._pose(NudgeQuestion(seconds))
        elif action is Action.REWIND:
            self._pose(LossSearch())
        else:
            self._pose(VerdictQuestion(seconds, shows_win=action is Action.SHOW))

    def explain(self, rewind: Rewind) -> None:
        self._pose(LossExplanation(rewind))

    def _pose(self, question: Question) -> None:
        self._question, self.answer = question, AdviceAnswer(is_final=False)
        self._outbox.start_timer(Timer.PATIENCE, _PATIENCE_MS)

    def withdraw(self) -> None:
        self._question, self.answer = None, AdviceAnswer()

    def note_change(self, layout: Layout) -> None:
        """A hint stays while it is followed, until a card turns. Any other question is dropped."""
        advised = self.answer.plan[0] if self.answer.plan else hinted_move(self.answer.arrows)
        is_followed = bool(layout.moves) and layout.moves[0][1] == advised
        has_turned = layout.moved_from and layout.moved_from.hidden != layout.frame.position.hidden
        if (
            isinstance(self._question, HintQuestion)
            and is_followed
            and not (has_turned or layout.frame.position.is_won)
        ):
            self._pose(replace(self._question, seconds=THINK_SECONDS))
        else:
            self.withdraw()

    def jobs(self, analysis: Analysis, situation: Situation) -> Jobs:
        return self._question.jobs(analysis, situation) if self._question and self.is_waiting else []

    def update(self, analysis: Analysis, status: Status, situation: Situation, health: WorkerHealth) -> None:
        """Say what is known by now, if that is new."""
        if self._question is None or not self.is_waiting:
            return
        worker = health.state_for(self.jobs(analysis, situation))
        waiting = Waiting(worker, is_overdue=worker.is_down or not self._outbox.is_running(Timer.PATIENCE))
        before, self.answer = self.answer, self._question.answer(analysis, situation, waiting)
        if self.answer.message != before.message:
            status.say(self.answer.message)
        if self.answer.then:
            self._outbox.follow_with(self.answer.then)
