"""What all the questions to the solver share."""

from functools import partial
from typing import Any

from game.rules.moves import line_text, parse_line
from game.rules.position import Position
from game.ui.intents import Act
from game.ui.job import Job
from game.ui.message import Message, Offer, Priority
from game.ui.names import Action, WorkerState
from game.ui.state import State

THINK_SECONDS = 10
LOOK_BACK_SECONDS = 4


def solving(state: State, position: Position, seconds: float) -> Job:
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
    if position == state.position:
        state.advice.is_second_try = False


def offer_of(state: State, action: Action) -> Offer | None:
    label = state.words.action_names[action]
    return Offer(label, Act(action)) if state.allows(action) else None


def loss(state: State, priority: Priority) -> Message:
    if state.is_hopeless:
        return Message(state.words.deal_lost, priority, offer=offer_of(state, Action.NEW))
    text = state.words.stuck_hint if state.dead_end.is_stuck else state.words.verdict_lost
    return Message(text, priority, offer=offer_of(state, Action.REWIND))


def why_no_answer(state: State) -> str:
    if state.worker.state is not WorkerState.READY:
        return state.words.solver_states[state.worker.state]
    if state.knowledge.verdict(state.position) is None:
        return state.words.thinking
    return state.words.still_thinking if state.advice.is_second_try else state.words.verdict_unknown


def positions_played(state: State) -> list[Position]:
    history = state.session.game.history
    return [frame.position for frame in history.frames[history.frame.attempt : history.cursor + 1]]
