"""Can I still win? With "Show me", the win is played as well."""

from dataclasses import dataclass

from game.ui.advice.analysis import Analysis
from game.ui.advice.question import AdviceAnswer, Situation, Waiting, not_yet, offer_of, unless_down
from game.ui.core.intents import ShowSolution
from game.ui.core.message import Message, Priority
from game.ui.core.names import Action, WorkerState
from game.ui.work.job import Jobs


@dataclass(frozen=True)
class VerdictQuestion:
    seconds: float
    shows_win: bool

    def jobs(self, analysis: Analysis, situation: Situation) -> Jobs:
        return analysis.verdict_jobs(situation.position, situation.start, self.seconds)

    def answer(self, analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
        words, verdict = situation.words, analysis.verdict(situation.position)
        if verdict == "lost":
            is_final = analysis.verdict(situation.start) is not None
            return AdviceAnswer(loss_message(analysis, situation, Priority.ANSWER), is_final=is_final)
        if verdict != "won":
            return not_yet(why_no_verdict(analysis, situation, waiting.worker, self.seconds))
        if self.shows_win:
            return AdviceAnswer(then=ShowSolution(tuple(analysis.knowledge.line(situation.position))))
        return AdviceAnswer(Message(words.verdict_won, Priority.ANSWER, offer=offer_of(words, Action.SHOW)))


def loss_message(analysis: Analysis, situation: Situation, priority: Priority) -> Message:
    words = situation.words
    if analysis.verdict(situation.start) == "lost":
        return Message(words.deal_lost, priority, offer=offer_of(words, Action.NEW))
    text = words.stuck_hint if situation.is_stuck else words.verdict_lost
    return Message(text, priority, offer=offer_of(words, Action.REWIND))


def why_no_verdict(analysis: Analysis, situation: Situation, worker: WorkerState, seconds: float = 0) -> str:
    """``seconds`` is the length of the search that has been asked for."""
    words, position = situation.words, situation.position
    if analysis.verdict(position) is None:
        return unless_down(words, worker, words.thinking)
    is_searching = analysis.seconds_searched(position) < seconds
    return unless_down(words, worker, words.still_thinking if is_searching else words.verdict_unknown)
