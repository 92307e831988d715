"""The address bar: reading a link, and keeping it there while what it opened is in view."""

from contextlib import suppress

from game.play.links import Link, link_fields, parse_link
from game.rules.errors import InputError
from game.text import sentences
from game.text.words import LANGUAGES
from game.ui.controller import games
from game.ui.controller.table import say
from game.ui.effects import SetAddress
from game.ui.intents import Open
from game.ui.message import Message, Offer, Priority
from game.ui.names import ScreenName
from game.ui.state import Arrival, State


def read(fragment: str) -> Link | InputError:
    try:
        return parse_link(fragment)
    except InputError as error:
        return error


def language_of(fragment: str) -> str | None:
    """Even a bad link's fault is told in the language that it asks for."""
    with suppress(InputError):
        language = link_fields(fragment).get("lang", "").strip().lower()[:2]
        return language if language in LANGUAGES else None
    return None


def visit(state: State, fragment: str, link: Link | InputError, game_id: str | None, is_first: bool) -> None:
    state.address = state.arrival = None
    if isinstance(link, InputError):
        _refuse(state, link)
    elif link != Link():
        try:
            games.follow(state, link, is_open=is_first)
        except InputError as error:  # No such puzzle.
            _refuse(state, error, Offer(state.words.puzzles, Open(ScreenName.PUZZLES)))
            return
        mode, screen = None if state.is_in_game else state.mode, state.screen and state.screen.screen
        state.arrival = Arrival(fragment, state.session.game.record.id, mode, screen)
    elif game_id and not is_first:
        games.open_game(state, lambda session: session.resume(game_id))


def _refuse(state: State, error: InputError, offer: Offer | None = None) -> None:
    text = state.words.bad_link(reason=sentences.error(state.words, error))
    say(state, Message(text, Priority.ANSWER, offer=offer))


def _in_language(state: State, fragment: str) -> str:
    language = state.link_language
    return f"{fragment}{'&' if fragment else '#'}lang={language}" if language else fragment


def update(state: State) -> None:
    arrival, game_id = state.arrival, state.session.game.record.id
    if arrival and not (
        arrival.game_id == game_id
        and arrival.mode in (None, *state.modes)
        and arrival.screen in (None, state.screen and state.screen.screen)
    ):
        arrival = state.arrival = None
    own = state.mode.fragment()
    address = SetAddress(arrival.fragment if arrival and not own else _in_language(state, own), game_id)
    if address != state.address:
        state.address = address
        state.effects.append(address)
