"""A hint: the coach's plan, which the solver checks unless hints are never to look.

Following checked hints wins. A plan is shown only if its end is proved winnable, and then holds until
it has turned a card. Any other hint is a step of the shortest win known, and so cannot loop either.
"""

from typing import Any

from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.hints import Known, purpose
from game.text import sentences
from game.ui.arrows import ArrowKind, arrows_along
from game.ui.coaching import Counsel, plan_aim, plan_arrows, plan_step
from game.ui.controller.asking import loss, positions_played, solving, why_no_answer
from game.ui.job import Job
from game.ui.message import Message, Priority
from game.ui.names import WorkerState
from game.ui.state import State

_CHECK_SECONDS = 2


def jobs(state: State) -> list[Job]:
    """All that a hint needs, besides the verdict on the position in view."""
    if state.session.game.is_decided:
        return []
    position, knowledge = state.position, state.knowledge
    counsel = state.coach.counsel(position)
    if counsel is None or state.is_on("fair_hints") or knowledge.verdict(position) != "won":
        return state.coach.jobs(position)
    end = _end_of(position, counsel)
    if _verdict_on(state, end):
        return []
    check = solving(state, end, _CHECK_SECONDS)

    def finish(result: Any) -> None:
        # So short a search must not be the last word on a position that the player may yet reach.
        if result and result["verdict"] != "unknown":
            check.finish(result)
        else:
            state.coach.unproved.add(end)

    return [check._replace(finish=finish)]


def _verdict_on(state: State, end: Position) -> Known | None:
    return state.knowledge.verdict(end) or ("unknown" if end in state.coach.unproved else None)


def _end_of(position: Position, counsel: Counsel) -> Position:
    return replay(position, counsel.plan)[-1]


def answer(state: State) -> Message:
    advice, verdict = state.advice, state.knowledge.verdict(state.position)
    counsel = state.coach.counsel(state.position)
    advice.arrows = ()
    if finish := state.session.game.finishing_line:
        advice.is_open, advice.arrows = False, arrows_along(state.show.frame, finish[:1])
        return Message(state.words.hint_finish, Priority.ANSWER)
    if state.is_on("fair_hints"):
        return _fair(state, counsel)
    if verdict == "won":
        return _checked(state, counsel)
    if verdict == "lost":
        return _in_a_lost_game(state, counsel)
    if not (advice.is_impatient or verdict):
        return Message(why_no_answer(state), Priority.ANSWER)
    is_ready = state.worker.state is WorkerState.READY
    return _guess(state, counsel, state.words.hint_undecided if is_ready else why_no_answer(state))


def _fair(state: State, counsel: Counsel | None) -> Message:
    """Nothing here may ask what the solver knows."""
    if counsel and counsel.chance is not None:
        state.advice.is_open = False
        if counsel.plan:
            return _teach(state, counsel)
        text = state.words.no_plan if any(state.position.hidden) else state.words.no_win
        return Message(text, Priority.ANSWER)
    if state.advice.is_impatient or counsel:
        return _guess(state, None, state.words.coach_silent)
    return _waiting(state)


def _checked(state: State, counsel: Counsel | None) -> Message:
    position, knowledge = state.position, state.knowledge
    verdict = None
    if counsel:
        end = _end_of(position, counsel)
        verdict = _verdict_on(state, end) if counsel.plan else "unknown"
        if verdict == "won":
            knowledge.learn_win(position, [*counsel.plan, *knowledge.line(end)])
            state.advice.is_open = False
            return _teach(state, counsel)
    if verdict is None and not state.advice.is_impatient:
        return _waiting(state)
    state.advice.is_open = False
    move = next(knowledge.line(position))
    state.advice.arrows = arrows_along(state.show.frame, [move])
    text = sentences.hint(state.words, position, move, *purpose(position, knowledge.line(position)))
    if not any(position.hidden):
        return Message(text, Priority.ANSWER, icon="lightbulb")
    looked = state.words.hint_looked_lost if verdict == "lost" else state.words.hint_looked
    return Message(f"{text}\n{looked}", Priority.ANSWER, icon="eye")


def _in_a_lost_game(state: State, counsel: Counsel | None) -> Message:
    message, is_stuck = loss(state, Priority.ANSWER), state.dead_end.is_stuck
    state.advice.is_open = state.knowledge.verdict(state.show.start) is None or not (counsel or is_stuck)
    if is_stuck or not (counsel or state.advice.is_impatient):
        return message
    move = _show_best(state, counsel, ArrowKind.GUESS)
    if move is None:
        return message
    best = state.words.hint_best(move=sentences.move(state.words, state.position, move))
    return message._replace(text=f"{message.text}\n{best}")


def _guess(state: State, counsel: Counsel | None, reason: str) -> Message:
    words, move = state.words, _show_best(state, counsel, ArrowKind.GUESS)
    if move is None:
        return Message(words.hint_none(reason=reason), Priority.ANSWER)
    text = words.hint_by_sight(reason=reason, move=sentences.move(words, state.position, move))
    return Message(text, Priority.ANSWER)


def _teach(state: State, counsel: Counsel) -> Message:
    _show_best(state, counsel, ArrowKind.HINT)
    lines = (say(state.words, state.position, counsel.plan) for say in (plan_aim, plan_step))
    return Message("\n".join(lines), Priority.ANSWER, icon="lightbulb")


def _show_best(state: State, counsel: Counsel | None, kind: ArrowKind) -> Move | None:
    """The coach's plan, or with none the simple player's move."""
    if counsel and counsel.plan:
        state.coach.hold_to(state.position, counsel)
        state.advice.arrows = plan_arrows(state.show.frame, counsel.plan, kind)
        return counsel.plan[0]
    # Imported here, as most visits never need it.
    from game.solver.blind import best_visible_move

    move = best_visible_move(state.position, set(positions_played(state)))
    state.advice.arrows = arrows_along(state.show.frame, [move] if move else [], kind)
    return move


def _waiting(state: State) -> Message:
    is_ready = state.worker.state is WorkerState.READY
    return Message(state.words.coach_thinking if is_ready else why_no_answer(state), Priority.ANSWER)
