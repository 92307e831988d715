"""Which game is on the table, and which mode stands in front of it."""

from collections.abc import Callable
from datetime import date, timedelta
from importlib import import_module

from game.play.links import Link, Opening
from game.play.session import Session
from game.ui.controller import reviewing
from game.ui.controller.table import arrive, say
from game.ui.intents import Enter, Open, Resume
from game.ui.message import Message, Offer, Priority
from game.ui.names import ModeName, ScreenName
from game.ui.state import State

_WATCHED = "replay"
"""The kind of help that a game has which goes on from watched moves."""


def open_game(state: State, choose: Callable[[Session], object], closes_screen: bool = True) -> None:
    if closes_screen:
        state.screen = None
    del state.modes[1:]
    state.session.sync()
    choose(state.session)
    arrive(state)


def enter(state: State, intent: Enter) -> None:
    """A subject that the mode refuses leaves all as it was. A lesson's next step keeps its way back."""
    below = state.modes if intent.stacks else state.modes[: -1 if state.mode.name is intent.mode else 1]
    mode = import_module(f"game.ui.modes.{intent.mode}").start(state.session, below[-1], intent.subject)
    state.modes[:] = [*below, mode]
    if not intent.stacks:
        state.screen = None
    arrive(state)


def leave(state: State) -> None:
    state.modes.pop()
    state.session.sync()
    arrive(state)


def open_daily(state: State, variant: str, day: date) -> None:
    # A friend to the east is a day ahead. A later day's deal opens too, but is no day won.
    if day <= state.today + timedelta(1):
        open_game(state, lambda session: session.open_daily(variant, day))
    else:
        opening = Opening.of_deal(variant, state.session.catalogue.daily(variant, day))
        open_game(state, lambda session: session.open(opening))


def revisit(state: State, game_id: str, mode: ModeName) -> None:
    record = state.session.profile.game(game_id)
    whole = state.session.moves_of(record) if record else None
    if record is None or whole is None:
        return
    if mode is ModeName.GAME:
        open_game(state, lambda session: session.begin(whole._replace(moves=()), record.day))
    elif mode is ModeName.REVIEW:
        reviewing.review(state, game_id, whole)
    else:
        enter(state, Enter(mode, whole))


def take_over(state: State, watched: Opening, continues: bool, game_id: str | None) -> None:
    def go_on(session: Session) -> None:
        if continues and game_id and (game_id == session.game.record.id or session.resume(game_id)):
            session.go_back_along(watched.moves)
        own = tuple(session.game.history.line())
        if continues and session.game.history.start == watched.start and watched.moves[: len(own)] == own:
            session.adopt(watched.moves[len(own) :])
        else:
            session.begin(watched)
            session.use_help(_WATCHED)

    open_game(state, go_on)


def follow(state: State, link: Link, is_open: bool = False) -> None:
    """``is_open`` says that the session has started with the link's game or variant."""
    opening, variant = link.opening, link.variant
    if opening and link.is_watched:
        enter(state, Enter(ModeName.REPLAY, opening))
    elif opening:
        if not is_open:
            open_game(state, lambda session: session.open(opening))
        _greet(state, opening)
    elif link.puzzle is not None:
        enter(state, Enter(ModeName.PUZZLE, link.puzzle))
    elif link.companion is not None:
        enter(state, Enter(ModeName.COMPANION, link.companion))
    elif variant and link.day:
        open_daily(state, variant, link.day)
        _greet(state, state.mode.opening)
    elif variant and not is_open:
        open_game(state, lambda session: session.switch_variant(variant))
    elif link.screen and not state.is_in_game:
        open_game(state, lambda session: session.game)
    if link.screen:
        state.screen, state.report = Open(ScreenName(link.screen)), None


def follow_typed(state: State, link: Link) -> None:
    """A reload of a link returns to its win, but who types a deal's number again means to play it."""
    follow(state, link)
    if (opening := link.opening) and state.is_in_game and state.session.game.record.win:
        open_game(state, lambda session: session.begin(opening, session.game.record.day))


def _greet(state: State, opening: Opening) -> None:
    words = state.words
    if state.session.game.record.started is not None:
        return
    if left := state.session.game_left_behind():
        say(state, Message(words.game_kept, Priority.ALERT, offer=Offer(words.go_back, Resume(left.id))))
    elif opening.moves and not state.position.is_won:
        watch = Offer(words.watch, Enter(ModeName.REPLAY, opening))
        say(state, Message(words.link_has_moves, offer=watch))
