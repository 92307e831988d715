"""The help that needs no asking: the warning of a lost game, and the chance of winning."""

from typing import Literal

from game.ui.advice.analysis import THINK_SECONDS, Analysis
from game.ui.advice.guard import guard_message
from game.ui.advice.hint import plan_jobs
from game.ui.advice.plans import percent
from game.ui.advice.question import Situation, offer_of
from game.ui.advice.verdict import loss_message, why_no_verdict
from game.ui.core.message import SILENCE, Message, Priority
from game.ui.core.names import Action, Cue, WorkerState
from game.ui.core.status import Status
from game.ui.table.table import Layout
from game.ui.work.job import Jobs, WorkerHealth

_NO_FIGURE = "…"


def jobs_ahead(analysis: Analysis, situation: Situation, is_paused: bool) -> Jobs:
    """The worker thinks ahead, so that an answer is ready when it is asked for.

    A plan costs most, and who plays on at once has no use for it.
    """
    position, settings = situation.position, situation.settings
    verdict_jobs = analysis.verdict_jobs(position, situation.start)
    if settings["chance"] or settings["fair_hints"]:
        return plan_jobs(analysis, situation) + verdict_jobs
    if is_paused and analysis.verdict(position) == "won":
        return plan_jobs(analysis, situation)
    return verdict_jobs


class Signs:
    def __init__(self) -> None:
        self.verdict: Literal["lost", "unchecked"] | None = None
        """With the warning on it stands whatever the status line says, so that no silence reads as safe."""
        self.chance: str | None = None
        self._warning = SILENCE

    def note_change(self, is_new_game: bool) -> None:
        """The table has changed. The last chance stays while the coach thinks, or it would blink."""
        self.verdict, self._warning = None, SILENCE
        if is_new_game:
            self.chance = None

    def update(
        self, analysis: Analysis, status: Status, situation: Situation, layout: Layout, health: WorkerHealth
    ) -> list[str]:
        """Gives the kinds of help that the signs amount to by now."""
        is_open, settings, used = not situation.game.is_decided, situation.settings, []
        if not (is_open and settings["chance"]):
            self.chance = None
        elif self._update_chance(analysis, situation, health):
            used.append("chance")
        if is_open and settings["warn"]:
            if self._update_warning(analysis, status, situation, layout, health):
                used.append("warn")
        elif situation.is_guarded and (warning := guard_message(analysis, situation, layout)).text:
            self._warn(status, warning, is_lost=True)
            used.append("warn")
        else:
            self.verdict = None
        return used

    def _update_chance(self, analysis: Analysis, situation: Situation, health: WorkerHealth) -> bool:
        if plan := analysis.plans.of(situation.position):
            self.chance = percent(plan.chance)
        elif not self.chance or health.state_for(plan_jobs(analysis, situation)) is not WorkerState.READY:
            self.chance = _NO_FIGURE
        return plan is not None

    def _update_warning(
        self, analysis: Analysis, status: Status, situation: Situation, layout: Layout, health: WorkerHealth
    ) -> bool:
        """Silence would read as safe, so it also says when it cannot tell."""
        words, verdict, has_moved = (
            situation.words,
            analysis.verdict(situation.position),
            layout.frame.move_count,
        )
        worker = health.state_for(analysis.solve_jobs(situation.position, THINK_SECONDS))
        self.verdict, warning = None, SILENCE
        if verdict == "lost" and layout.moved_from and analysis.verdict(layout.moved_from) == "won":
            self.verdict, warning = "lost", Message(words.warning, offer=offer_of(words, Action.UNDO))
        elif verdict == "lost":
            self.verdict, warning = "lost", loss_message(analysis, situation, Priority.REPLY)
        elif verdict == "unknown" or (verdict is None and worker is not WorkerState.READY):
            self.verdict = "unchecked"
            if has_moved:
                warning = Message(words.warning_blind(reason=why_no_verdict(analysis, situation, worker)))
        self._warn(status, warning, is_lost=verdict == "lost")
        # Switched on for a moment, even its silence is an answer.
        return verdict == "lost" or bool(verdict == "won" and has_moved)

    def _warn(self, status: Status, warning: Message, is_lost: bool) -> None:
        if warning == self._warning:
            return
        if status.message is self._warning:
            status.clear()
        if is_lost and not self._warning.offer:
            status.cue(Cue.REFUSAL)
        self._warning = warning
        status.say(warning)
