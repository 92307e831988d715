"""Where did I lose it? It goes back to the last position that could be won, and tells the kind of loss."""

from game.rules.position import Position, replay
from game.solver.bisection import Bounds, narrow
from game.text import sentences
from game.ui.arrows import ArrowKind, arrows_along
from game.ui.controller import reviewing
from game.ui.controller.asking import (
    LOOK_BACK_SECONDS,
    THINK_SECONDS,
    offer_of,
    positions_played,
    solving,
    why_no_answer,
)
from game.ui.controller.table import arrive, catch_up
from game.ui.inquest import Inquest
from game.ui.job import Job
from game.ui.message import SILENCE, Message, Offer, Priority
from game.ui.names import Action, WorkerState
from game.ui.state import State

_MOST_ARROWS, _MOST_NAMED = 4, 2


def jobs(state: State) -> list[Job]:
    if state.advice.inquest:
        return state.advice.inquest.jobs()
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
    if state.advice.is_rewound and state.advice.inquest:
        return _tell_loss(state, state.advice.inquest)
    words, history = state.words, state.session.game.history
    first, found = history.frame.attempt, _look_back(state)[1]
    if found.next_question is not None:
        is_ready = state.worker.state is WorkerState.READY
        return Message(words.rewinding if is_ready else why_no_answer(state), Priority.ANSWER)
    state.advice.is_open = False
    latest = None if found.first_lost is None else history.frames[first + found.first_lost].move_count
    if latest == 0:
        return Message(words.rewind_never, Priority.ANSWER, offer=offer_of(state, Action.NEW))
    if found.last_won is None:
        text = words.verdict_unknown if latest is None else words.rewind_latest_only(number=latest)
        return Message(text, Priority.ANSWER)
    cursor = first + found.last_won
    if cursor == history.cursor:
        return Message(words.rewind_not_lost, Priority.ANSWER)
    if found.is_exact and _is_awaiting_rescue(state, history.frames[cursor].move_count + 1):
        return Message(words.rewinding, Priority.ANSWER)
    if catch_up(state):
        return SILENCE
    inquest = state.advice.inquest
    state.session.go_to(cursor)
    arrive(state)
    advice, frame, better = state.advice, state.show.frame, next(state.knowledge.line(state.position))
    advice.question, advice.inquest, advice.is_rewound = Action.REWIND, inquest, True
    if inquest:
        inquest.rescue = inquest.rescue or (better,)
        return _tell_loss(state, inquest)
    advice.arrows = arrows_along(frame, [better])
    phrase = words.rewind_undecided if latest is None else words.rewind_latest
    return Message(
        phrase(number=latest, better=sentences.move(words, frame.position, better)), Priority.ANSWER
    )


def _is_awaiting_rescue(state: State, number: int) -> bool:
    """The table waits for a line that differs where it matters, unless the worker is down."""
    advice, game = state.advice, state.session.game
    advice.inquest = advice.inquest or Inquest(
        game.opening._replace(moves=tuple(game.history.line())), number
    )
    advice.is_open = advice.inquest.rescue is None and state.worker.state is WorkerState.READY
    return advice.is_open


def _tell_loss(state: State, inquest: Inquest) -> Message:
    """The line stops at a card that it turns, so as to name none that is face down."""
    words, frame, rescue = state.words, state.show.frame, inquest.rescue or ()
    played, along = inquest.whole.moves[inquest.number - 1], replay(frame.position, rescue)
    seen = sum(position.hidden == frame.position.hidden for position in along)
    line = rescue[: min(seen, _MOST_ARROWS)]
    blame = ArrowKind.BLUNDER if inquest.kind in ("blunder", "mistake") else ArrowKind.PLAYED
    state.advice.arrows = arrows_along(frame, [played], blame) + arrows_along(frame, line)
    state.advice.is_open = inquest.kind is None
    text = words.rewind_exact(
        number=inquest.number,
        played=sentences.brief_move(words, frame.position, played),
        better=sentences.brief_line(words, frame.position, rescue, min(len(line), _MOST_NAMED)),
    )
    if inquest.kind != "":
        text += "\n" + (words.loss_causes[inquest.kind] if inquest.kind else words.loss_pending)
    why = reviewing.entrance(state, state.session.game.record.id, inquest.whole, inquest.number - 1)
    return Message(text, Priority.ANSWER, offer=Offer(words.why, why))
