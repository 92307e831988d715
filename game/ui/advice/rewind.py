"""Where did I lose it? The game goes back to its last winnable position, and the loss is explained."""

from dataclasses import dataclass

from game.play.links import Opening
from game.rules.position import replay
from game.solver.bisection import narrow
from game.text import sentences
from game.ui.advice.analysis import LOOK_BACK_SECONDS, THINK_SECONDS, Analysis
from game.ui.advice.question import AdviceAnswer, Situation, Waiting, not_yet, offer_of, unless_down
from game.ui.core.intents import OpenReview, Rewind
from game.ui.core.message import Message, Offer, Priority
from game.ui.core.names import Action, WorkerState
from game.ui.table.arrows import ArrowKind, arrows_along
from game.ui.work.job import Jobs
from game.worker.requests import JudgeMove

_MOST_ARROWS, _MOST_NAMED = 4, 2


class LossSearch:
    """It bisects the positions played, and ends by asking for the table to be rewound."""

    def jobs(self, analysis: Analysis, situation: Situation) -> Jobs:
        positions = situation.positions_played()
        bounds = narrow(list(map(analysis.verdict, positions)))
        if bounds.next_question is not None:
            seconds = THINK_SECONDS if bounds.next_question == len(positions) - 1 else LOOK_BACK_SECONDS
            return analysis.solve_jobs(positions[bounds.next_question], seconds)
        if bounds.is_exact and bounds.last_won is not None:
            return analysis.loss_jobs(_losing_move(situation, bounds.last_won))
        return []

    def answer(self, analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
        words, tree, nodes = situation.words, situation.game.tree, situation.nodes_played()
        bounds = narrow(list(map(analysis.verdict, situation.positions_played())))
        if bounds.next_question is not None:
            return not_yet(unless_down(words, waiting.worker, words.rewinding))
        lost_by = None if bounds.first_lost is None else tree.move_count(nodes[bounds.first_lost])
        if lost_by == 0:
            return AdviceAnswer(
                Message(words.rewind_never, Priority.ANSWER, offer=offer_of(words, Action.NEW))
            )
        if bounds.last_won is None:
            text = words.verdict_unknown if lost_by is None else words.rewind_latest_only(number=lost_by)
            return AdviceAnswer(Message(text, Priority.ANSWER))
        cursor = nodes[bounds.last_won]
        if cursor == tree.cursor:
            return AdviceAnswer(Message(words.rewind_not_lost, Priority.ANSWER))
        if not bounds.is_exact:
            return AdviceAnswer(then=Rewind(cursor, None, lost_by))
        # The table waits for the judge's word and its better line, unless the worker is down.
        if (
            analysis.loss(_losing_move(situation, bounds.last_won)) is None
            and waiting.worker is WorkerState.READY
        ):
            return not_yet(words.rewinding)
        return AdviceAnswer(
            then=Rewind(cursor, situation.game.opening._replace(moves=tuple(tree.line())), lost_by)
        )


def _losing_move(situation: Situation, last_won: int) -> JudgeMove:
    tree = situation.game.tree
    frame = tree.states[situation.nodes_played()[last_won]]
    return JudgeMove(frame.position, tree.line()[frame.move_count])


@dataclass(frozen=True)
class LossExplanation:
    """What is said once the table has been rewound."""

    rewind: Rewind

    def jobs(self, analysis: Analysis, situation: Situation) -> Jobs:
        lost_game = self.rewind.lost_game
        return analysis.loss_jobs(_next_move_of(lost_game, situation)) if lost_game else []

    def answer(self, analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
        if self.rewind.lost_game:
            return _explain(analysis, situation, waiting, self.rewind.lost_game)
        words, frame, lost_by = situation.words, situation.game.tree.frame, self.rewind.lost_by
        better = next(analysis.knowledge.line(frame.position))
        tell = words.rewind_undecided if lost_by is None else words.rewind_latest
        text = tell(number=lost_by, better=sentences.move(words, frame.position, better))
        return AdviceAnswer(Message(text, Priority.ANSWER), arrows_along(frame, [better]))


def _next_move_of(lost_game: Opening, situation: Situation) -> JudgeMove:
    frame = situation.game.tree.frame
    return JudgeMove(frame.position, lost_game.moves[frame.move_count])


def _explain(analysis: Analysis, situation: Situation, waiting: Waiting, lost_game: Opening) -> AdviceAnswer:
    """The line stops at a card that it turns, so as to name none that is face down."""
    words, frame, request = situation.words, situation.game.tree.frame, _next_move_of(lost_game, situation)
    judged, played = analysis.loss(request), request.move
    remark = judged and judged.remark
    rescue = (remark and (remark.rescue or remark.better)) or (next(analysis.knowledge.line(frame.position)),)
    seen = sum(position.hidden == frame.position.hidden for position in replay(frame.position, rescue))
    line = rescue[: min(seen, _MOST_ARROWS)]
    text = words.rewind_exact(
        number=frame.move_count + 1,
        played=sentences.brief_move(words, frame.position, played),
        better=sentences.brief_line(words, frame.position, rescue, min(len(line), _MOST_NAMED)),
    )
    tree, number = situation.game.tree, frame.move_count + 1
    # The judge has a budget of its own, and within it may not see the loss.
    if remark and not remark.is_blame and situation.is_decided_by_skill:
        text += f"\n{words.not_your_fault}"
    elif remark and remark.is_blame and number in tree.advised(tree.find(lost_game.moves)[0]):
        text += f"\n{words.review_advised}"
    elif remark:
        text += f"\n{words.loss_causes[remark.label]}"
    elif not judged:
        text += f"\n{unless_down(words, waiting.worker, words.loss_pending)}"
    why = Offer(words.why, OpenReview(situation.game.record.id, lost_game, frame.move_count))
    blame = ArrowKind.BLUNDER if remark and remark.is_blame else ArrowKind.PLAYED
    arrows = arrows_along(frame, [played], blame) + arrows_along(frame, line)
    return AdviceAnswer(Message(text, Priority.ANSWER, offer=why), arrows, judged is not None)
