"""Opening a game: by a control, a link or the address. Each function gives what there is to say of it."""

from datetime import date, timedelta
from typing import assert_never

from game.play.game import Game
from game.play.links import Link, Opening
from game.play.session import Session
from game.rules.errors import InputError
from game.text import sentences
from game.text.words import Words
from game.ui.core import intents
from game.ui.core.device import Device
from game.ui.core.message import SILENCE, Message, Offer, Priority
from game.ui.core.names import Action, ModeName, ScreenName
from game.ui.core.screens import Screens
from game.ui.modes.stack import Modes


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
        case intents.TakeOver(watched, continues, game_id):
            session.play_from(watched, game_id or (session.game.record.id if continues else None))
        case _:
            assert_never(intent)


def _open_daily(session: Session, variant: str, day: date, today: date) -> None:
    # A friend to the east is a day ahead. A later day's deal opens too, but is no day won.
    if day <= today + timedelta(1):
        session.open_daily(variant, day)
    else:
        session.open(Opening.of_deal(variant, session.catalogue.daily(variant, day)))


def _revisit(session: Session, modes: Modes, game_id: str, mode: ModeName) -> None:
    game = session.game_of(game_id)
    if game is None:
        return
    if mode is ModeName.GAME:
        session.open_anew(game.opening, game.record.day)
    elif mode is ModeName.REVIEW:
        modes.enter(intents.OpenReview(game_id, game.whole))
    else:
        modes.enter(intents.Watch(game.whole, game_id))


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
    if mode := mode_of(link):
        modes.enter(mode)
    elif opening or variant or link.screen:
        modes.leave_all()
        if opening and not is_open:
            session.open(opening)
        elif variant and link.day:
            _open_daily(session, variant, link.day, today)
        elif variant and not is_open:
            session.switch_variant(variant, is_link=True)
        if opening or link.day:
            greeting = _greeting(session, words, opening)
    else:
        return SILENCE
    screens.close()
    if link.screen:
        screens.open(intents.Open(ScreenName(link.screen)))
    return greeting


def mode_of(link: Link) -> intents.ModeIntent | None:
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
    if link.opening and not link.opening.moves and modes.is_in_game and session.game.record.win:
        session.open_anew(link.opening, session.game.record.day)
    return greeting


def _greeting(session: Session, words: Words, opening: Opening | None) -> Message:
    """With no ``opening``, the link was to a day."""
    game, record = session.game, session.game.record
    if record.started is not None:
        if record.win or opening is None or opening.moves == tuple(game.tree.line()):
            return SILENCE
        if opening.moves:
            return Message(words.resumed_own, Priority.ALERT)
        if record.is_from_deal or not record.deal:
            return Message(
                words.resumed_own, Priority.ALERT, offer=Offer(words.from_start, intents.Act(Action.RESTART))
            )
        start = Offer(words.from_start, intents.Revisit(record.id))
        return Message(words.resumed_linked, Priority.ALERT, offer=start)
    watch = intents.Watch(opening) if opening and opening.moves and not game.position.is_won else None
    if left := session.game_left_behind():
        # With moves to watch as well, the mode's panel has the way back.
        offer = None if watch else Offer(words.go_back, intents.Resume(left.id))
        return Message(words.game_kept, Priority.ALERT, offer=offer)
    return Message(words.link_has_moves, offer=Offer(words.watch, watch)) if watch else SILENCE


def greet_return(game: Game, screens: Screens, device: Device) -> None:
    """An earlier day's won table has nothing to play. The home screen has today's deal and a new one."""
    if game.position.is_won and device.local_date(game.record.bookmark.updated) < device.today():
        screens.open(intents.Open(ScreenName.HOME))


def refusal(words: Words, error: InputError, offer: Offer | None = None) -> Message:
    return Message(words.bad_link(reason=sentences.error(words, error)), Priority.ANSWER, offer=offer)
