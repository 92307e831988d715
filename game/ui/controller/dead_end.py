"""Finding a game stuck: a short search between frames, and then a long one in the worker."""

from functools import partial

from game.rules.stuck import ProgressSearch
from game.ui.effects import Wait
from game.ui.job import Job
from game.ui.names import Timer
from game.ui.state import State

PAGE_POSITIONS = 20_000
_SLICE_MS = 3


def _is_in_doubt(state: State) -> bool:
    """A position that can be won is not stuck."""
    is_winnable = state.knowledge.verdict(state.position) == "won"
    return state.is_in_game and not (state.dead_end.is_stuck or is_winnable)


def begin(state: State) -> None:
    if _is_in_doubt(state):
        state.dead_end.search = ProgressSearch(state.position, PAGE_POSITIONS)
        search_on(state)


def search_on(state: State) -> None:
    search, deadline = state.dead_end.search, state.device.steady_ms() + _SLICE_MS
    if search is None or not _is_in_doubt(state):
        return
    while not search.advance(1):
        if state.device.steady_ms() >= deadline:
            # The worker need not wait for this search to give up.
            state.dead_end.is_for_worker = True
            state.effects.append(Wait(Timer.DEAD_END))
            return
    state.dead_end.search = None
    if search.is_spent:
        state.dead_end.is_for_worker = True
    else:
        _conclude(state, search.is_stuck)


def jobs(state: State) -> list[Job]:
    if not (state.dead_end.is_for_worker and _is_in_doubt(state)):
        return []
    position = state.position
    return [Job("dead_end", position, lambda: {"position": str(position)}, partial(_conclude, state))]


def _conclude(state: State, is_stuck: bool | None) -> None:
    dead_end = state.dead_end
    dead_end.search, dead_end.is_for_worker, dead_end.is_stuck = None, False, bool(is_stuck)
    if is_stuck:
        state.knowledge.learn(state.position, "lost")
