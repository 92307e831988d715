"""The address bar: reading a link, and keeping it there while what it opened is in view."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.play.links import Link, link_fields, parse_link
from game.play.session import Session
from game.rules.errors import InputError
from game.text.words import LANGUAGES, Words
from game.ui.core.intents import Open, Visit
from game.ui.core.message import SILENCE, Message, Offer
from game.ui.core.names import ScreenName
from game.ui.core.outbox import Outbox
from game.ui.core.screens import Screens
from game.ui.games import layers, opening
from game.ui.games.tab_history import TabHistory
from game.ui.modes.mode import Mode
from game.ui.modes.stack import Modes


def read_link(fragment: str) -> Link | InputError:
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


class _FollowedLink(NamedTuple):
    """A link stays in the address while what it opened is there, so that a reload returns to it."""

    fragment: str
    game_id: str
    mode: Mode
    screen: ScreenName | None

    def holds(self, game_id: str, modes: list[Mode], screen: ScreenName | None) -> bool:
        return self.game_id == game_id and self.mode in modes and self.screen in (None, screen)


class Address:
    def __init__(self, outbox: Outbox) -> None:
        self.history = TabHistory(outbox)
        self._followed: _FollowedLink | None = None

    def visit(
        self,
        session: Session,
        modes: Modes,
        screens: Screens,
        words: Words,
        today: date,
        visit: Visit,
        link: Link | InputError,
        is_first: bool = False,
    ) -> Message:
        """``link`` is what the visit's fragment reads as. On the first, the session has opened its game."""
        self._followed = None
        if isinstance(link, InputError):
            return opening.refusal(words, link)
        if link == Link():
            if visit.game_id and not is_first:
                screens.close()
                modes.leave_all()
                session.view(visit.game_id)
            return SILENCE
        try:
            greeting = opening.follow(session, modes, screens, words, today, link, is_open=is_first)
        except InputError as error:  # No such puzzle.
            return opening.refusal(words, error, Offer(words.puzzles, Open(ScreenName.PUZZLES)))
        if is_first and visit.game_id == session.game.record.id and session.game.record.started is not None:
            greeting = SILENCE  # A reload.
        self._followed = _FollowedLink(visit.fragment, session.game.record.id, modes.top, screens.name)
        return greeting

    @property
    def has_link(self) -> bool:
        return self._followed is not None

    def forget_link(self) -> None:
        self._followed = None

    def update(self, game_id: str, modes: Modes, screens: Screens, language: str | None) -> None:
        """``language`` is the one that a link has asked for."""
        stack = modes.stack
        if self._followed and not self._followed.holds(game_id, stack, screens.name):
            self._followed = None
        levels = [(stack[:size], None) for size in range(1, len(stack) + 1)]
        fragments = [
            self._fragment(game_id, *level, language)
            for level in (*levels, *((stack, each.screen) for each in screens.stack))
        ]
        self.history.write(game_id, fragments, layers.describe(modes, screens))

    def _fragment(
        self, game_id: str, modes: list[Mode], screen: ScreenName | None, language: str | None
    ) -> str:
        fragment, link = modes[-1].fragment(), self._followed
        if link and not fragment and link.holds(game_id, modes, screen):
            return link.fragment
        return f"{fragment}{'&' if fragment else '#'}lang={language}" if language else fragment
