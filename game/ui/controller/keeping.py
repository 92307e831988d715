"""After every intent: what the page wants of the store, and what the player should hear about it."""

from typing import Any

from game.play.profile import Profile
from game.play.store.backend import StorageError
from game.ui.controller.table import say
from game.ui.device import Ability
from game.ui.effects import Await, Wait
from game.ui.intents import Found, Intent, Open, Report
from game.ui.lookups import Lookup, wanted_by
from game.ui.message import Message, Offer, Priority
from game.ui.names import ScreenName, Timer
from game.ui.state import State

_PROGRESS_MS = 150
_DATE_MS = 2000


def update(state: State) -> None:
    _tell_troubles(state)
    _look_up(state)
    _watch_date(state)
    _tell_of_erasing(state)


def _look_up(state: State) -> None:
    session, wanted = state.session, state.mode.lookups()
    if state.screen:
        wanted += wanted_by(state.screen, session.game.record.variant, session.catalogue, state.today)
    for lookup in state.findings.want(wanted):
        failure = Report("statistics", state.words.unreadable_statistics, is_fault=True)
        state.effects.append(Await(_find(lookup, session.profile, failure)))


async def _find(lookup: Lookup[Any], profile: Profile, failure: Report) -> Intent:
    try:
        return Found(lookup, await lookup.run(profile))
    except StorageError:
        return failure


def _watch_date(state: State) -> None:
    """An open screen is drawn again at midnight. One long wait would miss it on a device that sleeps."""
    if state.screen and state.is_visible and not state.is_watching_date:
        state.is_watching_date = True
        state.effects.append(Wait(Timer.DATE, _DATE_MS))


def show_progress(state: State) -> None:
    if state.backup.chore:
        state.edition += 1
        state.effects.append(Wait(Timer.PROGRESS, _PROGRESS_MS))


def _tell_troubles(state: State) -> None:
    if news := [trouble for trouble in state.session.profile.vault.troubles if trouble not in state.told]:
        state.told.update(news)
        state.findings.doubt()
        text = " ".join(state.words.storage_troubles[trouble.value] for trouble in news)
        say(state, Message(text, Priority.ALERT, offer=Offer(state.words.export, Open(ScreenName.BACKUP))))


def _tell_of_erasing(state: State) -> None:
    """Once, when there is something to lose, and never in the middle of play."""
    record, words = state.session.game.record, state.words
    is_return = state.revision == 1 and record.started is not None
    is_between_games = state.is_cheering or (record.started is None and record.previous is not None)
    if not (is_return or is_between_games) or state.is_on("erasing_told") or "erasing" in state.told:
        return
    is_free = state.is_in_game and not state.screen and state.message.priority < Priority.CAPTION
    if is_free and (record.started is not None or _follows_a_played_game(state)):
        state.told.add("erasing")
        if not state.device.can(Ability.KEEP):
            state.session.profile.choose("erasing_told", True)
            say(state, Message(words.erasing, offer=Offer(words.erasing_offer, Open(ScreenName.BACKUP))))


def _follows_a_played_game(state: State) -> bool:
    previous = state.session.profile.game(state.session.game.record.previous)
    return previous is not None and previous.started is not None
