"""A hint: the coach's plan, which the solver checks unless hints are never to look.

Following checked hints wins. A plan is shown only if its end is proved winnable, and then holds until
it has turned a card. Any other hint is a step of the shortest win known, and so cannot loop either.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.hints import purpose
from game.text import sentences
from game.text.words import Words
from game.ui.advice.analysis import Analysis
from game.ui.advice.plans import later_steps, plan_arrows, plan_goal, plan_stages, plan_step
from game.ui.advice.question import AdviceAnswer, Situation, Waiting, not_yet, unless_down
from game.ui.advice.verdict import loss_message, why_no_verdict
from game.ui.core.intents import Act
from game.ui.core.message import Message, Offer, Priority
from game.ui.core.names import Action
from game.ui.core.spots import Spot
from game.ui.table.arrows import Arrow, ArrowKind, arrows_along
from game.ui.work.job import Jobs
from game.worker.requests import CoachPlan

_CHECK_SECONDS = 2
_HINTS_AHEAD = 5
"""A plan of one move is followed sooner than a long one is found, so the worker needs a head start."""


@dataclass(frozen=True)
class HintQuestion:
    seconds: float

    def jobs(self, analysis: Analysis, situation: Situation) -> Jobs:
        jobs = plan_jobs(analysis, situation)
        if situation.settings["fair_hints"]:
            return jobs
        return jobs + analysis.verdict_jobs(situation.position, situation.start, self.seconds)

    def answer(self, analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
        words, game = situation.words, situation.game
        if game.finishing_line:
            arrows = arrows_along(game.tree.frame, game.finishing_line[:1])
            return AdviceAnswer(Message(words.hint_finish, Priority.ANSWER), arrows)
        if situation.settings["fair_hints"]:
            return _fair(analysis, situation, waiting)
        verdict = analysis.verdict(game.position)
        if verdict == "won":
            return _checked(analysis, situation, waiting)
        if verdict == "lost":
            return _in_a_lost_game(analysis, situation, waiting)
        if waiting.is_overdue or verdict:
            return _guess(analysis, situation, unless_down(words, waiting.worker, words.hint_undecided))
        return not_yet(why_no_verdict(analysis, situation, waiting.worker))


class NudgeQuestion(HintQuestion):
    """A hint's goal, without its moves."""

    def answer(self, analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
        words, position, hint = (
            situation.words,
            situation.position,
            super().answer(analysis, situation, waiting),
        )
        if not hint.plan:  # A mere guess has no goal, and stands on the second line.
            first_line = hint.message.text.partition("\n")[0]
            return hint._replace(message=hint.message._replace(text=first_line), arrows=())
        text, column = plan_goal(words, position, hint.plan), hint.plan[-1].source
        if not any(position.hidden):
            return AdviceAnswer(
                Message(text, Priority.ANSWER, offer=_how(words), icon="target"), plan=hint.plan
            )
        text += "\n" + (hint.remark or words.nudge_length(count=len(hint.plan)))
        message = Message(text, Priority.ANSWER, offer=_how(words), icon="target")
        return AdviceAnswer(message, plan=hint.plan, lit=(Spot(column, position.hidden[column]),))


def _how(words: Words) -> Offer:
    return Offer(words.nudge_moves, Act(Action.HINT))


def plan_jobs(analysis: Analysis, situation: Situation, position: Position | None = None) -> Jobs:
    """The coach's plan, and then the check of its end: for ``position``, or else for the table."""
    if situation.game.is_decided:
        return []
    position = position or situation.position
    plan = analysis.plans.of(position)
    if plan is None or situation.settings["fair_hints"] or analysis.verdict(position) != "won":
        return analysis.plans.jobs(position)
    return analysis.solve_jobs(_end_of(position, plan), _CHECK_SECONDS, near=position)


def next_hint_jobs(analysis: Analysis, situation: Situation) -> Jobs:
    """For the first hint that is not ready, of the few that follow from here if each is taken."""
    position = situation.position
    for _ in range(_HINTS_AHEAD):
        plan = analysis.plans.of(position)
        jobs = plan_jobs(analysis, situation, position)
        if jobs or plan is None or not any(position.hidden) or analysis.verdict(position) != "won":
            return jobs
        end = _end_of(position, plan)
        is_shown = plan.moves and analysis.verdict(end) == "won"
        position = end if is_shown else position.play(next(analysis.knowledge.line(position)))
    return []


def _end_of(position: Position, plan: CoachPlan) -> Position:
    return replay(position, plan.moves)[-1]


def _fair(analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
    """Nothing here may ask what the solver knows."""
    words, plan = situation.words, analysis.plans.of(situation.position)
    if plan and plan.moves:
        return _teach(analysis, situation, plan)
    if plan:
        text = words.no_plan if any(situation.position.hidden) else words.no_win
        return AdviceAnswer(Message(text, Priority.ANSWER))
    if waiting.is_overdue:
        return _guess(analysis, situation, words.coach_silent)
    return not_yet(unless_down(words, waiting.worker, words.coach_thinking))


def _checked(analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
    words, position, knowledge = situation.words, situation.position, analysis.knowledge
    plan = analysis.plans.of(position)
    end = _end_of(position, plan) if plan and plan.moves else None
    if plan and end and analysis.verdict(end) == "won":
        knowledge.learn_win(position, plan.moves)
        return _teach(analysis, situation, plan)
    if plan_jobs(analysis, situation) and not waiting.is_overdue:
        return not_yet(unless_down(words, waiting.worker, words.coach_thinking))
    line = _up_to_a_turn(position, knowledge.line(position))
    move = line[0]
    text = sentences.hint(words, position, move, *purpose(position, knowledge.line(position)))
    arrows = arrows_along(situation.game.tree.frame, [move])
    if not any(position.hidden):
        return AdviceAnswer(Message(text, Priority.ANSWER, icon="lightbulb"), arrows, plan=line)
    if plan is None:
        looked = words.hint_looked_alone
    else:
        looked = words.hint_looked_lost if end and analysis.verdict(end) == "lost" else words.hint_looked
    return AdviceAnswer(
        Message(f"{text}\n{looked}", Priority.ANSWER, icon="eye"), arrows, plan=line, remark=looked
    )


def _up_to_a_turn(position: Position, line: Iterator[Move]) -> tuple[Move, ...]:
    moves = []
    for move in line:
        moves.append(move)
        if position.turns_card(move):
            break
        position = position.play(move)
    return tuple(moves)


def _in_a_lost_game(analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer:
    words, message = situation.words, loss_message(analysis, situation, Priority.ANSWER)
    has_plan = analysis.plans.of(situation.position) is not None
    is_final = analysis.verdict(situation.start) is not None and (has_plan or situation.is_stuck)
    if situation.is_stuck or not (has_plan or waiting.is_overdue):
        return AdviceAnswer(message, is_final=is_final)
    move, arrows = _best_try(analysis, situation)
    if move:
        best = words.hint_best(move=sentences.move(words, situation.position, move))
        message = message._replace(text=f"{message.text}\n{best}")
    return AdviceAnswer(message, arrows, is_final)


def _guess(analysis: Analysis, situation: Situation, reason: str) -> AdviceAnswer:
    words, (move, arrows) = situation.words, _best_try(analysis, situation)
    if move is None:
        return not_yet(words.hint_none(reason=reason))
    text = words.hint_by_sight(reason=reason, move=sentences.move(words, situation.position, move))
    return not_yet(text)._replace(arrows=arrows)


def _teach(analysis: Analysis, situation: Situation, plan: CoachPlan) -> AdviceAnswer:
    words, position = situation.words, situation.position
    analysis.plans.hold_to(position, plan)
    text = f"{plan_step(words, position, plan.moves)}\n{plan_stages(words, position, plan.moves)}"
    arrows = plan_arrows(situation.game.tree.frame, plan.moves)
    later = later_steps(words, position, plan.moves)
    message = Message(text, Priority.ANSWER, icon="lightbulb", later_steps=later)
    return AdviceAnswer(message, arrows, plan=plan.moves)


def _best_try(analysis: Analysis, situation: Situation) -> tuple[Move | None, tuple[Arrow, ...]]:
    """The coach's plan, or with none the simple player's move."""
    frame, plan = situation.game.tree.frame, analysis.plans.of(situation.position)
    if plan and plan.moves:
        analysis.plans.hold_to(frame.position, plan)
        return plan.moves[0], plan_arrows(frame, plan.moves, ArrowKind.GUESS)
    # Imported here, as most visits never need it.
    from game.solver.blind import best_visible_move

    move = best_visible_move(frame.position, set(situation.positions_played()))
    return move, arrows_along(frame, [move] if move else [], ArrowKind.GUESS)
