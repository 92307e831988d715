"""All the help with the player's own game: their question, the signs, and the search for a dead end."""

from collections.abc import Callable

from game.play import newcomer
from game.play.session import Session
from game.text.words import Words
from game.ui.advice.advisor import Advisor
from game.ui.advice.analysis import Analysis
from game.ui.advice.dead_end import DeadEnd
from game.ui.advice.guard import guard_jobs
from game.ui.advice.hint import next_hint_jobs
from game.ui.advice.question import Situation
from game.ui.advice.signs import Signs, jobs_ahead
from game.ui.core.names import Action
from game.ui.core.outbox import Outbox
from game.ui.core.status import Status
from game.ui.table.arrows import ArrowKind
from game.ui.table.table import Layout, Table
from game.ui.work.job import Jobs, WorkerHealth

_ADVISING = (ArrowKind.HINT, ArrowKind.GUESS)


class GameAdvice:
    def __init__(self, outbox: Outbox, steady_ms: Callable[[], int], layout: Layout) -> None:
        self.analysis = Analysis()
        self.advisor = Advisor(outbox)
        self.signs = Signs()
        self.dead_end = DeadEnd(outbox, steady_ms)
        self._layout = layout

    @property
    def is_hopeless(self) -> bool:
        """Is the start itself proved lost, so that no move of the player's is to blame?"""
        return self.analysis.verdict(self._layout.start) == "lost"

    def follow(self, layout: Layout) -> None:
        """The table has changed, so what was said of the last one is dropped."""
        before, self._layout = self._layout, layout
        self.advisor.note_change(layout)
        self.signs.note_change(is_new_game=layout.start != before.start)
        self.dead_end.note_change(is_move=bool(layout.moves))
        if layout.moved_from:
            self.analysis.note_move(layout.moved_from, layout.frame.position)

    def ask(self, session: Session, status: Status, question: Action) -> None:
        if question is Action.REWIND and self.advisor.is_about_the_loss:
            # It may have moved the table, and a second click would then ask about another position.
            status.say(self.advisor.answer.message)
        else:
            session.use_help(Action.HINT.value if question is Action.NUDGE else question.value)
            self.advisor.ask(question, self.analysis.seconds_searched(session.game.position))

    def update(
        self, session: Session, status: Status, words: Words, health: WorkerHealth, table: Table
    ) -> tuple[Jobs, Jobs]:
        """Say what is known by now. Gives the jobs that the player waits for, and those that can wait."""
        analysis, game = self.analysis, session.game
        settings, is_lost = session.profile.settings, analysis.verdict(game.position) == "lost"
        is_guarded = (
            is_lost and bool(settings["guard"]) and newcomer.is_guided(session.profile, game.record.id)
        )
        situation = Situation(words, settings, game, self.dead_end.is_stuck, is_guarded, session.catalogue)
        if table.is_settled or self.advisor.is_waiting:
            analysis.note_position(game.position, game.finishing_line)
        self.advisor.update(analysis, status, situation, health)
        arrows = self.advisor.answer.arrows
        game.note_advice(game.position, (each.move for each in arrows if each.kind in _ADVISING))
        for kind in self.signs.update(analysis, status, situation, self._layout, health):
            session.use_help(kind)
        asked = self.advisor.jobs(analysis, situation)
        if is_guarded:
            asked += guard_jobs(analysis, self._layout)
        # Who has had a hint may well want the next. One that is not to look cannot be worked out before then.
        is_led = self.advisor.answer.plan or game.tree.is_advised(game.tree.cursor)
        hints = next_hint_jobs(analysis, situation) if is_led and not settings["fair_hints"] else []
        if not table.is_settled:
            return asked, hints
        ahead = jobs_ahead(analysis, situation, table.is_paused)
        return asked, ahead + self.dead_end.jobs(analysis, game.position) + hints
