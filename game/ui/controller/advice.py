"""The player's questions to the solver, and the warning that needs no asking."""

from functools import partial
from typing import Any

from game.rules.moves import line_text, parse_line
from game.rules.position import Position
from game.solver.hints import purpose
from game.solver.review import Review, review
from game.text import sentences
from game.ui.arrows import ArrowKind, arrows_along
from game.ui.controller.table import arrive, catch_up, cue, say
from game.ui.effects import Wait
from game.ui.intents import Act, Enter, Signal
from game.ui.job import Job
from game.ui.message import SILENCE, Message, Offer, Priority
from game.ui.names import Action, Cue, ModeName, Timer, WorkerState
from game.ui.state import Advice, State

_THINK_SECONDS = 10
_SECOND_TRY_SECONDS = 30
_REWIND_SECONDS = 4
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
        positions, found = _look_back(state)
        if found.next_question is None:
            return []
        is_current = found.next_question == len(positions) - 1
        return [
            _solving(state, positions[found.next_question], _THINK_SECONDS if is_current else _REWIND_SECONDS)
        ]
    if advice.is_second_try:
        return [_solving(state, state.position, _SECOND_TRY_SECONDS)]
    return verdict_jobs(state)


def verdict_jobs(state: State) -> list[Job]:
    """The position in view, and if that is lost the start, which tells whether a move is to blame."""
    verdict = state.knowledge.verdict(state.position)
    if verdict is None:
        return [_solving(state, state.position, _THINK_SECONDS)]
    if verdict == "lost" and state.knowledge.verdict(state.show.start) is None:
        return [_solving(state, state.show.start, _REWIND_SECONDS)]
    return []


def _solving(state: State, position: Position, seconds: float) -> Job:
    def details() -> dict[str, object]:
        line = line_text(state.knowledge.line(state.last_won)) if state.last_won else ""
        return {"position": str(position), "seconds": seconds, "guide": line and (str(state.last_won), line)}

    return Job("solve", (position, seconds), details, partial(_learn, state, position))


def _learn(state: State, position: Position, result: Any) -> None:
    verdict = result["verdict"] if result else "unknown"
    if verdict == "won":
        state.knowledge.learn_win(position, parse_line(result["line"]))
    else:
        state.knowledge.learn(position, "lost" if verdict == "lost" else "unknown")
    state.advice.is_second_try = False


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
        answer = _rewind(state) if advice.question is Action.REWIND else _answer(state)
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


def _offer(state: State, action: Action) -> Offer | None:
    label = state.words("new_game" if action is Action.NEW else action)
    return Offer(label, Act(action)) if state.allows(action) else None


def _loss(state: State, priority: Priority) -> Message:
    if state.is_hopeless:
        return Message(state.words("deal_lost"), priority, offer=_offer(state, Action.NEW))
    text = state.words("stuck_hint" if state.dead_end.is_stuck else "verdict_lost")
    return Message(text, priority, offer=_offer(state, Action.REWIND))


def _warning(state: State) -> Message:
    """Silence would read as safe, so it also says when it cannot tell."""
    verdict = state.knowledge.verdict(state.position)
    if verdict == "lost" and state.advice.was_winnable:
        return Message(state.words("warning"), offer=_offer(state, Action.UNDO))
    if verdict == "lost":
        return _loss(state, Priority.REPLY)
    is_blind = verdict == "unknown" or (verdict is None and state.worker.state is not WorkerState.READY)
    if is_blind and state.show.frame.move_count:
        return Message(state.words("warning_blind", reason=why_no_answer(state)))
    return SILENCE


def why_no_answer(state: State) -> str:
    if state.worker.state is not WorkerState.READY:
        return state.words(f"solver_{state.worker.state}")
    if state.knowledge.verdict(state.position) is None:
        return state.words("thinking")
    return state.words("still_thinking" if state.advice.is_second_try else "verdict_unknown")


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
        return Message(words("verdict_won"), Priority.ANSWER, offer=_offer(state, Action.SHOW))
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
    move = best_visible_move(position, set(_positions_played(state)))
    reason = words("hint_undecided") if state.worker.state is WorkerState.READY else why_no_answer(state)
    if move is None:
        return Message(words("hint_none", reason=reason), Priority.ANSWER)
    state.advice.arrows = arrows_along(state.show.frame, [move], ArrowKind.GUESS)
    text = words("hint_by_sight", reason=reason, move=sentences.move(words, position, move))
    return Message(text, Priority.ANSWER)


# Where did I lose it?


def _positions_played(state: State) -> list[Position]:
    history = state.session.game.history
    return [frame.position for frame in history.frames[history.frame.attempt : history.cursor + 1]]


def _look_back(state: State) -> tuple[list[Position], Review]:
    positions = _positions_played(state)
    return positions, review([state.knowledge.verdict(position) for position in positions])


def _rewind(state: State) -> Message:
    words, history = state.words, state.session.game.history
    first, found = history.frame.attempt, _look_back(state)[1]
    if found.next_question is not None:
        is_ready = state.worker.state is WorkerState.READY
        return Message(words("reviewing") if is_ready else why_no_answer(state), Priority.ANSWER)
    state.advice.is_open = False
    latest = None if found.first_lost is None else history.frames[first + found.first_lost].move_count
    if latest == 0:
        return Message(words("review_never"), Priority.ANSWER, offer=_offer(state, Action.NEW))
    if found.last_won is None:
        key = "verdict_unknown" if latest is None else "review_latest_only"
        return Message(words(key, number=latest), Priority.ANSWER)
    cursor = first + found.last_won
    if cursor == history.cursor:
        return Message(words("review_not_lost"), Priority.ANSWER)
    if catch_up(state):
        return SILENCE
    played = history.steps[cursor].moves[0]
    state.session.go_to(cursor)
    arrive(state)
    frame, better = state.show.frame, next(state.knowledge.line(state.position))
    blunders = arrows_along(frame, [played] * found.is_exact, ArrowKind.BLUNDER)
    state.advice.question, state.advice.arrows = Action.REWIND, blunders + arrows_along(frame, [better])
    text = words(
        "review_exact" if found.is_exact else "review_undecided" if latest is None else "review_latest",
        number=frame.move_count + 1 if found.is_exact else latest,
        played=sentences.move(words, frame.position, played),
        better=sentences.move(words, frame.position, better),
    )
    return Message(text, Priority.ANSWER)
