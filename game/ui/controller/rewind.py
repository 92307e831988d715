"""Where did I lose it? It goes back to the last position that could be won."""

from game.rules.position import Position
from game.solver.bisection import Bounds, narrow
from game.text import sentences
from game.ui.arrows import ArrowKind, arrows_along
from game.ui.controller.asking import (
    LOOK_BACK_SECONDS,
    THINK_SECONDS,
    offer_of,
    positions_played,
    solving,
    why_no_answer,
)
from game.ui.controller.table import arrive, catch_up
from game.ui.job import Job
from game.ui.message import SILENCE, Message, Priority
from game.ui.names import Action, WorkerState
from game.ui.state import State


def jobs(state: State) -> list[Job]:
    positions, found = _look_back(state)
    if found.next_question is None:
        return []
    is_current = found.next_question == len(positions) - 1
    return [
        solving(state, positions[found.next_question], THINK_SECONDS if is_current else LOOK_BACK_SECONDS)
    ]


def _look_back(state: State) -> tuple[list[Position], Bounds]:
    positions = positions_played(state)
    return positions, narrow([state.knowledge.verdict(position) for position in positions])


def answer(state: State) -> Message:
    words, history = state.words, state.session.game.history
    first, found = history.frame.attempt, _look_back(state)[1]
    if found.next_question is not None:
        is_ready = state.worker.state is WorkerState.READY
        return Message(words("rewinding") if is_ready else why_no_answer(state), Priority.ANSWER)
    state.advice.is_open = False
    latest = None if found.first_lost is None else history.frames[first + found.first_lost].move_count
    if latest == 0:
        return Message(words("rewind_never"), Priority.ANSWER, offer=offer_of(state, Action.NEW))
    if found.last_won is None:
        key = "verdict_unknown" if latest is None else "rewind_latest_only"
        return Message(words(key, number=latest), Priority.ANSWER)
    cursor = first + found.last_won
    if cursor == history.cursor:
        return Message(words("rewind_not_lost"), Priority.ANSWER)
    if catch_up(state):
        return SILENCE
    played = history.steps[cursor].moves[0]
    state.session.go_to(cursor)
    arrive(state)
    frame, better = state.show.frame, next(state.knowledge.line(state.position))
    blunders = arrows_along(frame, [played] * found.is_exact, ArrowKind.BLUNDER)
    state.advice.question, state.advice.arrows = Action.REWIND, blunders + arrows_along(frame, [better])
    text = words(
        "rewind_exact" if found.is_exact else "rewind_undecided" if latest is None else "rewind_latest",
        number=frame.move_count + 1 if found.is_exact else latest,
        played=sentences.move(words, frame.position, played),
        better=sentences.move(words, frame.position, better),
    )
    return Message(text, Priority.ANSWER)
