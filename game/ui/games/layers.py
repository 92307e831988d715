"""The modes and the screens in front of the table, as text for the tab's history, and back again."""

from contextlib import suppress
from itertools import takewhile

from game.play.links import parse_link
from game.play.session import Session
from game.ui.advice.reviews import review_of_table
from game.ui.core import intents
from game.ui.core.names import ModeName, ScreenName
from game.ui.core.screens import Screens
from game.ui.games.opening import mode_of
from game.ui.modes.stack import Modes

_SCREEN = "screen:"


def describe(modes: Modes, screens: Screens) -> tuple[str, ...]:
    """The lowest first. A mode's name is followed by its bookmark."""
    return (
        *(f"{mode.name} {mode.bookmark()}" for mode in modes.stack[1:]),
        *(f"{_SCREEN}{each.screen}" for each in screens.stack),
    )


def game_ids(layers: tuple[str, ...]) -> list[str]:
    """Of the games that must be in memory for these to be shown."""
    bookmarks = (layer.partition(" ")[2] for layer in layers)
    return [bookmark for bookmark in bookmarks if bookmark and not bookmark.startswith("#")]


def show(session: Session, modes: Modes, screens: Screens, layers: tuple[str, ...]) -> None:
    """Those that are open already stay as they are. One that cannot be opened again ends the list."""
    shown = describe(modes, screens)
    are_alike = (old.split()[0] == new.split()[0] for old, new in zip(shown, layers, strict=False))
    kept = sum(takewhile(bool, are_alike))
    for _ in shown[kept:]:
        if screens.current:
            screens.go_back()
        else:
            modes.leave()
    with suppress(ValueError):
        for layer in layers[kept:]:
            if layer.startswith(_SCREEN):
                screens.open(intents.Open(ScreenName(layer.removeprefix(_SCREEN))))
            elif intent := _mode_intent(session, layer):
                modes.enter(intent)
            else:
                break


def _mode_intent(session: Session, layer: str) -> intents.ModeIntent | None:
    name, _, bookmark = layer.partition(" ")
    if bookmark.startswith("#"):
        intent = mode_of(parse_link(bookmark))
        return intents.OpenPuzzle(intent.which, True) if isinstance(intent, intents.OpenPuzzle) else intent
    game = session.game_of(bookmark) if bookmark else None
    if game is None:
        return None
    if name == ModeName.REPLAY:
        return intents.Watch(game.whole, bookmark)
    return review_of_table(game) if game is session.game else intents.OpenReview(bookmark, game.whole)
