"""The address bar. A link stays there while its game is on the table, so that a reload resumes it."""

from contextlib import suppress

from game.play.links import Opening, link_fields, parse_link
from game.rules.errors import InputError
from game.text.words import LANGUAGES
from game.web.dom import js_object, window


class Address:
    def __init__(self) -> None:
        self.language: str | None = None
        """The language that the link asks for, over the player's own."""
        self._game_id: str | None = None
        self._is_link_fresh = False

    def read(self) -> Opening | str | InputError | None:
        fragment = window.location.hash
        with suppress(InputError):
            language = link_fields(fragment).get("lang", "").strip().lower()[:2]
            self.language = language if language in LANGUAGES else None
        self._game_id = None
        try:
            found = parse_link(fragment)
            link = found.opening or found.variant
        except InputError as error:
            self._is_link_fresh = False
            return error
        self._is_link_fresh = link is not None
        return link

    def remembered_game(self) -> str | None:
        """The game that this tab showed before a reload or Back, whatever other tabs did since."""
        state = window.history.state
        game_id = getattr(state, "game", None) if state else None
        return game_id if isinstance(game_id, str) else None

    def follow(self, game_id: str) -> None:
        if game_id != self._game_id:
            self._game_id = game_id
            self._replace(
                window.location.hash
                if self._is_link_fresh
                else f"#lang={self.language}"
                if self.language
                else ""
            )
        self._is_link_fresh = False

    def forget_language(self) -> None:
        if self.language:
            self.language = None
            self._replace("")

    def link_to(self, opening: Opening) -> str:
        return self._page() + opening.fragment()

    def _page(self) -> str:
        return str(window.location.href).partition("#")[0]

    def _replace(self, fragment: str) -> None:
        window.history.replaceState(js_object(game=self._game_id), "", self._page() + fragment)
