"""Opening a game: by a control, a link or the address. Each function gives what there is to say of it."""

from datetime import date, timedelta
from typing import assert_never

from game.play.links import Link, Opening
from game.play.session import Session
from game.rules.errors import InputError
from game.text import sentences
from game.text.words import Words
from game.ui.core import intents
from game.ui.core.message import SILENCE, Message, Offer, Priority
from game.ui.core.names import ModeName, ScreenName
from game.ui.core.screens import Screens
from game.ui.modes.stack import Modes

_WATCHED = "replay"
"""The kind of help that a game has which goes on from watched moves."""


def choose(session: Session, modes: Modes, today: date, intent: intents.GameChoice) -> None:
    modes.leave_all()
    match intent:
        case intents.SwitchVariant(variant):
            session.switch_variant(variant)
        case intents.DealAt(level):
            session.profile.choose("level", level)
            session.new_game()
        case intents.OpenDaily(variant, day):
            _open_daily(session, variant, day or today, today)
        case intents.Resume(game_id):
            session.resume(game_id)
        case intents.Revisit(game_id, mode):
            _revisit(session, modes, game_id, mode)
        case intents.TakeOver():
            _take_over(session, intent)
        case intents.TakeBranch(game_id):
            session.take_branch(game_id)
        case _:
            assert_never(intent)


def _open_daily(session: Session, variant: str, day: date, today: date) -> None:
    # A friend to the east is a day ahead. A later day's deal opens too, but is no day won.
    if day <= today + timedelta(1):
        session.open_daily(variant, day)
    else:
        session.open(Opening.of_deal(variant, session.catalogue.daily(variant, day)))


def _revisit(session: Session, modes: Modes, game_id: str, mode: ModeName) -> None:
    record = session.profile.game(game_id)
    whole = session.moves_of(record) if record else None
    if record is None or whole is None:
        return
    if mode is ModeName.GAME:
        session.begin(whole._replace(moves=()), record.day)
    else:
        modes.enter(intents.OpenReview(game_id, whole) if mode is ModeName.REVIEW else intents.Watch(whole))


def _take_over(session: Session, intent: intents.TakeOver) -> None:
    watched, game_id = intent.opening, intent.game_id
    if intent.continues and game_id and (game_id == session.game.record.id or session.resume(game_id)):
        session.go_back_along(watched.moves)
    own = tuple(session.game.history.line())
    if intent.continues and session.game.history.start == watched.start and watched.moves[: len(own)] == own:
        session.adopt(watched.moves[len(own) :])
    else:
        session.begin(watched)
        session.use_help(_WATCHED)


def follow(
    session: Session,
    modes: Modes,
    screens: Screens,
    words: Words,
    today: date,
    link: Link,
    is_open: bool = False,
) -> Message:
    """``is_open`` says that the session has started with the link's game or variant."""
    opening, variant, greeting = link.opening, link.variant, SILENCE
    if mode := _mode_of(link):
        modes.enter(mode)
    elif opening or variant or link.screen:
        modes.leave_all()
        if opening and not is_open:
            session.open(opening)
        elif variant and link.day:
            _open_daily(session, variant, link.day, today)
        elif variant and not is_open:
            session.switch_variant(variant)
        if opening or link.day:
            greeting = _greeting(session, words, opening or session.game.opening)
    else:
        return SILENCE
    if link.screen:
        screens.open(intents.Open(ScreenName(link.screen)))
    else:
        screens.close()
    return greeting


def _mode_of(link: Link) -> intents.ModeIntent | None:
    if link.opening:
        return intents.Watch(link.opening) if link.is_watched else None
    if link.tutorial is not None:
        return intents.OpenTutorial(link.tutorial)
    if link.puzzle is not None:
        return intents.OpenPuzzle(link.puzzle)
    return None if link.companion is None else intents.OpenCompanion(link.companion)


def follow_typed(
    session: Session, modes: Modes, screens: Screens, words: Words, today: date, link: Link
) -> Message:
    """A reload of a link returns to its win, but who types a deal's number again means to play it."""
    greeting = follow(session, modes, screens, words, today, link)
    if link.opening and modes.is_in_game and session.game.record.win:
        session.begin(link.opening, session.game.record.day)
    return greeting


def _greeting(session: Session, words: Words, opening: Opening) -> Message:
    if session.game.record.started is not None:
        return SILENCE
    if left := session.game_left_behind():
        return Message(words.game_kept, Priority.ALERT, offer=Offer(words.go_back, intents.Resume(left.id)))
    if opening.moves and not session.game.position.is_won:
        return Message(words.link_has_moves, offer=Offer(words.watch, intents.Watch(opening)))
    return SILENCE


def refusal(words: Words, error: InputError, offer: Offer | None = None) -> Message:
    return Message(words.bad_link(reason=sentences.error(words, error)), Priority.ANSWER, offer=offer)
