"""After every intent: whatever follows from the state, rather than from the way that it was reached."""

from game.ui.core.message import Priority
from game.ui.core.names import ModeName, WorkerState
from game.ui.screens.wanted import wanted_by
from game.ui.state import State
from game.ui.work.job import Jobs


def keep_up(state: State) -> None:
    session, modes, screens, table = state.session, state.modes, state.screens, state.table
    words, record = state.preferences.words, session.game.record

    state.clock.update(session, screens.is_table_in_view and modes.is_in_game)
    modes.keep_autoplay(screens.is_page_visible and screens.current is None)
    screens.watch_date()
    state.address.update(record.id, modes, screens, state.preferences.link_language)
    # A first move of one's own answers the offer too.
    if record.started is not None or modes.top.name is ModeName.TUTORIAL:
        screens.close_tutorial_offer(state.preferences)

    # The player's question goes first, and no unasked work starts until the frame is drawn.
    asked: Jobs = []
    unasked: Jobs = []
    if modes.is_in_game:
        asked, unasked = state.advice.update(session, state.status, words, state.worker.health, table)
    if table.is_settled:
        state.reviews.rate_wins(session, state.lookups)
    else:
        unasked = [job for job in unasked if job.request in state.worker.running]
    state.worker.want(asked + modes.top.jobs() + unasked + state.reviews.jobs())

    state.storage.keep_trying()
    if troubles := state.storage.new_troubles(words):
        state.status.say(troubles)
        state.lookups.refresh()
    lookups = modes.top.lookups()
    if state.worker.health.state is WorkerState.READY:
        lookups += state.reviews.lookups(record.variant)
    if screens.current:
        lookups += wanted_by(screens.current, record.variant, session.catalogue, state.device.today())
    elif modes.is_in_game and state.status.message.priority < Priority.CAPTION:
        state.status.say(
            state.storage.erasing_warning(session, words, state.device, table.layout, table.is_cheering)
        )
    state.lookups.want(lookups, session.profile, words)
