"""After every intent: whatever follows from the state, rather than from the way that it was reached."""

from game.ui.controller import address, advice, dead_end, keeping, reviewing, worker
from game.ui.controller.table import obey
from game.ui.effects import StopWaiting, Wait
from game.ui.names import ModeName, Timer
from game.ui.state import State

_SAVE_CLOCK_EVERY = 5
"""Seconds: all that a crash can take from the clock."""


def keep_up(state: State) -> None:
    if state.is_in_game:
        advice.update(state)
    _offer_tutorial(state)
    _run_clock(state)
    _keep_beat(state)
    _want_jobs(state)
    keeping.update(state)
    address.update(state)


def _offer_tutorial(state: State) -> None:
    """The offer stands until it is answered, and a first move of one's own is an answer."""
    has_begun = state.session.game.record.started is not None or state.mode.name is ModeName.TUTORIAL
    if state.offers_tutorial and has_begun:
        close_offer(state)


def close_offer(state: State) -> None:
    state.offers_tutorial = False
    state.session.profile.choose("tutorial_offered", True)


def _run_clock(state: State) -> None:
    is_attended = state.is_visible and state.is_in_game and not state.is_paused
    if is_attended != state.is_attended:
        state.is_attended = is_attended
        state.session.attend(is_attended)
    game = state.session.game
    if game.is_ticking and not state.is_ticking:
        state.is_ticking = True
        state.effects.append(Wait(Timer.CLOCK, 1005 - game.elapsed_ms() % 1000))


def tick(state: State) -> None:
    state.is_ticking = False
    game = state.session.game
    if game.is_ticking and game.elapsed_ms() // 1000 % _SAVE_CLOCK_EVERY == 0:
        state.session.save()


def _keep_beat(state: State) -> None:
    """A mode that plays by itself waits behind a screen, and in a hidden tab."""
    wait = state.mode.beat_due() if state.is_visible and state.screen is None else None
    beat = wait and (state.revision, wait)
    if beat != state.beat:
        state.beat = beat
        state.effects.append(wait or StopWaiting(Timer.BEAT))


def beat(state: State) -> None:
    if state.beat:
        state.beat = None
        obey(state, state.mode.beat())


def _want_jobs(state: State) -> None:
    """A question from the player goes first, and unasked work waits until the frame is drawn."""
    jobs = advice.asked_jobs(state) + state.mode.jobs()
    if state.is_in_game and state.is_settled:
        jobs += advice.unasked_jobs(state) + dead_end.jobs(state)
    if state.is_settled or state.ratings:
        jobs += reviewing.rating_jobs(state)
    worker.want(state, jobs)
