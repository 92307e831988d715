"""In a newcomer's first games, a move that loses is pointed out at once, with its reason."""

from game.ui.advice.analysis import Analysis
from game.ui.advice.question import Situation, offer_of
from game.ui.core.intents import Act
from game.ui.core.message import SILENCE, Message, Offer
from game.ui.core.names import Action
from game.ui.table.table import Layout
from game.ui.work.job import Jobs
from game.worker.requests import JudgeMove


def _losing_move(analysis: Analysis, layout: Layout) -> JudgeMove | None:
    if layout.moved_from and analysis.verdict(layout.moved_from) == "won":
        return JudgeMove(layout.moved_from, layout.moves[0][1])
    return None


def guard_jobs(analysis: Analysis, layout: Layout) -> Jobs:
    """For a position that is lost."""
    request = _losing_move(analysis, layout)
    return analysis.loss_jobs(request) if request else []


def guard_message(analysis: Analysis, situation: Situation, layout: Layout) -> Message:
    """For a position that is lost. It is said once, and not again to a player who goes on."""
    words, before = situation.words, layout.moved_from
    if before is None or analysis.verdict(before) == "lost" or analysis.verdict(situation.start) != "won":
        return SILENCE
    request = _losing_move(analysis, layout)
    if request is None:  # The moves came too fast to tell which it was.
        return Message(words.guard_earlier, offer=offer_of(words, Action.REWIND), icon="circle-alert")
    text, judged = words.guard_warning, analysis.loss(request)
    if judged and judged.remark:
        # Imported here, as most visits never need it.
        from game.coach.review.wording import reason_text

        # The reason for bad luck would name face-down cards.
        reason = (
            reason_text(words, before, judged.remark.reason) if judged.remark.is_blame else words.guard_luck
        )
        text += f"\n{reason}"
    return Message(text, offer=Offer(words.guard_take_back, Act(Action.UNDO)), icon="circle-alert")
