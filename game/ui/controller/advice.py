"""The player's questions to the solver, and the warning that needs no asking."""

from game.solver.hints import purpose
from game.text import sentences
from game.ui.arrows import ArrowKind, arrows_along
from game.ui.controller import rewind
from game.ui.controller.asking import (
    LOOK_BACK_SECONDS,
    THINK_SECONDS,
    offer_of,
    positions_played,
    solving,
    why_no_answer,
)
from game.ui.controller.table import cue, say
from game.ui.effects import Wait
from game.ui.intents import Enter, Signal
from game.ui.job import Job
from game.ui.message import SILENCE, Message, Priority
from game.ui.names import Action, Cue, ModeName, Timer, WorkerState
from game.ui.state import Advice, State

_SECOND_TRY_SECONDS = 30
_PATIENCE_MS = 2500
"""How long a hint waits for a proof before it offers a move by sight, which may well lose."""


def ask(state: State, question: Action) -> None:
    advice = state.advice
    if question is Action.REWIND is advice.question and advice.answer.text:
        # It has moved the table, so a second click would ask about another position.
        say(state, advice.answer)
        return
    state.session.use_help(question.value)
    withdraw(state)
    advice = state.advice
    advice.question, advice.is_open = question, True
    advice.is_second_try = (
        question is not Action.REWIND and state.knowledge.verdict(state.position) == "unknown"
    )
    advice.is_impatient = state.worker.state is WorkerState.FAILED
    state.effects.append(Wait(Timer.PATIENCE, _PATIENCE_MS))
    state.follow_ups.append(Signal.START_WORKER)


def withdraw(state: State) -> None:
    before, state.advice = state.advice, Advice()
    state.advice.warning, state.advice.was_winnable = before.warning, before.was_winnable


# Work for the solver


def asked_jobs(state: State) -> list[Job]:
    advice = state.advice
    if not advice.is_open:
        return []
    if advice.question is Action.REWIND:
        return rewind.jobs(state)
    if advice.is_second_try:
        return [solving(state, state.position, _SECOND_TRY_SECONDS)]
    return verdict_jobs(state)


def verdict_jobs(state: State) -> list[Job]:
    """The position in view, and if that is lost the start, which tells whether a move is to blame."""
    verdict = state.knowledge.verdict(state.position)
    if verdict is None:
        return [solving(state, state.position, THINK_SECONDS)]
    if verdict == "lost" and state.knowledge.verdict(state.show.start) is None:
        return [solving(state, state.show.start, LOOK_BACK_SECONDS)]
    return []


# Answers


def update(state: State) -> None:
    """Say what is known by now, if that is new."""
    advice, finishing_line = state.advice, state.session.game.finishing_line
    if state.is_settled or advice.is_open:
        if finishing_line and state.knowledge.verdict(state.position) != "won":
            state.knowledge.learn_win(state.position, finishing_line)
        if state.knowledge.verdict(state.position) == "won":
            state.last_won = state.position
    if advice.is_open:
        answer = rewind.answer(state) if advice.question is Action.REWIND else _answer(state)
        if answer != state.advice.answer:
            state.advice.answer = answer
            say(state, answer)
    if state.is_warned and (warning := _warning(state)) != state.advice.warning:
        if state.message is state.advice.warning:
            state.message = SILENCE
        state.advice.warning = warning
        say(state, warning)
        if warning.offer:
            state.session.use_help("warn")
            cue(state, Cue.REFUSAL)


def _loss(state: State, priority: Priority) -> Message:
    if state.is_hopeless:
        return Message(state.words("deal_lost"), priority, offer=offer_of(state, Action.NEW))
    text = state.words("stuck_hint" if state.dead_end.is_stuck else "verdict_lost")
    return Message(text, priority, offer=offer_of(state, Action.REWIND))


def _warning(state: State) -> Message:
    """Silence would read as safe, so it also says when it cannot tell."""
    verdict = state.knowledge.verdict(state.position)
    if verdict == "lost" and state.advice.was_winnable:
        return Message(state.words("warning"), offer=offer_of(state, Action.UNDO))
    if verdict == "lost":
        return _loss(state, Priority.REPLY)
    is_blind = verdict == "unknown" or (verdict is None and state.worker.state is not WorkerState.READY)
    if is_blind and state.show.frame.move_count:
        return Message(state.words("warning_blind", reason=why_no_answer(state)))
    return SILENCE


def _answer(state: State) -> Message:
    advice, verdict = state.advice, state.knowledge.verdict(state.position)
    if verdict == "won":
        advice.is_open = False
        return _tell_win(state)
    if verdict == "lost":
        advice.is_open, advice.arrows = state.knowledge.verdict(state.show.start) is None, ()
        return _loss(state, Priority.ANSWER)
    if advice.question is Action.HINT and (advice.is_impatient or verdict):
        return _hint_by_sight(state)
    return Message(why_no_answer(state), Priority.ANSWER)


def _tell_win(state: State) -> Message:
    words, position, advice = state.words, state.position, state.advice
    if advice.question is Action.SHOW:
        state.follow_ups.append(Enter(ModeName.REPLAY, list(state.knowledge.line(position)), stacks=True))
        return SILENCE
    if advice.question is Action.CHECK:
        return Message(words("verdict_won"), Priority.ANSWER, offer=offer_of(state, Action.SHOW))
    move = next(state.knowledge.line(position))
    advice.arrows = arrows_along(state.show.frame, [move])
    if state.session.game.finishing_line:
        return Message(words("hint_finish"), Priority.ANSWER)
    aim = purpose(position, state.knowledge.line(position))
    return Message(sentences.hint(words, position, move, *aim), Priority.ANSWER)


def _hint_by_sight(state: State) -> Message:
    # Imported here, as most visits never need it.
    from game.solver.blind import best_visible_move

    words, position = state.words, state.position
    move = best_visible_move(position, set(positions_played(state)))
    reason = words("hint_undecided") if state.worker.state is WorkerState.READY else why_no_answer(state)
    if move is None:
        return Message(words("hint_none", reason=reason), Priority.ANSWER)
    state.advice.arrows = arrows_along(state.show.frame, [move], ArrowKind.GUESS)
    text = words("hint_by_sight", reason=reason, move=sentences.move(words, position, move))
    return Message(text, Priority.ANSWER)
