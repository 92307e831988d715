"""The player's questions, and the warning and the chance, which need no asking.

All that concerns the coach is imported where it is used, so that the page starts without it.
"""

from game.ui.controller import rewind
from game.ui.controller.asking import (
    LOOK_BACK_SECONDS,
    THINK_SECONDS,
    loss,
    offer_of,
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
    second_try = [solving(state, state.position, _SECOND_TRY_SECONDS)] if advice.is_second_try else []
    if advice.question is not Action.HINT:
        return second_try or _verdict_jobs(state)
    if state.is_on("fair_hints"):
        return _hint_jobs(state)
    return _hint_jobs(state) + (second_try or _verdict_jobs(state))


def unasked_jobs(state: State) -> list[Job]:
    """The worker thinks ahead, so that an answer is ready when it is asked for."""
    if state.shows_chance or state.is_on("fair_hints"):
        return _hint_jobs(state) + _verdict_jobs(state)
    return _verdict_jobs(state) or (
        _hint_jobs(state) if state.knowledge.verdict(state.position) == "won" else []
    )


def _hint_jobs(state: State) -> list[Job]:
    from game.ui.controller import hint

    return hint.jobs(state)


def _verdict_jobs(state: State) -> list[Job]:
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
        answer = _answer(state)
        if answer != state.advice.answer:
            state.advice.answer = answer
            say(state, answer)
    if state.shows_chance:
        _update_chance(state)
    else:
        state.chance = None
    if state.is_warned and state.show.frame.move_count and state.knowledge.verdict(state.position) == "won":
        state.session.use_help("warn")  # Switched on for a moment, its silence is an answer.
    if state.is_warned and (warning := _warning(state)) != state.advice.warning:
        if state.message is state.advice.warning:
            state.message = SILENCE
        state.advice.warning = warning
        say(state, warning)
        if warning.offer:
            state.session.use_help("warn")
            cue(state, Cue.REFUSAL)


def _warning(state: State) -> Message:
    """Silence would read as safe, so it also says when it cannot tell."""
    verdict = state.knowledge.verdict(state.position)
    if verdict == "lost" and state.advice.was_winnable:
        return Message(state.words.warning, offer=offer_of(state, Action.UNDO))
    if verdict == "lost":
        return loss(state, Priority.REPLY)
    is_blind = verdict == "unknown" or (verdict is None and state.worker.state is not WorkerState.READY)
    if is_blind and state.show.frame.move_count:
        return Message(state.words.warning_blind(reason=why_no_answer(state)))
    return SILENCE


def _answer(state: State) -> Message:
    advice, verdict = state.advice, state.knowledge.verdict(state.position)
    if advice.question is Action.REWIND:
        return rewind.answer(state)
    if advice.question is Action.HINT:
        from game.ui.controller import hint

        return hint.answer(state)
    if verdict == "lost":
        advice.is_open = state.knowledge.verdict(state.show.start) is None
        return loss(state, Priority.ANSWER)
    if verdict != "won":
        return Message(why_no_answer(state), Priority.ANSWER)
    advice.is_open = False
    if advice.question is Action.CHECK:
        return Message(state.words.verdict_won, Priority.ANSWER, offer=offer_of(state, Action.SHOW))
    state.follow_ups.append(Enter(ModeName.REPLAY, list(state.knowledge.line(state.position)), stacks=True))
    return SILENCE


def _update_chance(state: State) -> None:
    """While the coach thinks, the last figure stays, so that the sign does not blink on every move."""
    from game.ui.coaching import percent

    counsel = state.coach.counsel(state.position)
    if counsel and counsel.chance is not None:
        state.chance = percent(counsel.chance)
        state.session.use_help("chance")
    elif counsel or state.worker.state is not WorkerState.READY or state.is_dealing:
        state.chance = None
