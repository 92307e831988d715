"""The menu: everything that is not needed on every move."""

from functools import partial

from game.play.record import SHOWN
from game.text.words import LANGUAGES
from game.web.app import App
from game.web.dom import Element
from game.web.widgets import el


def build(app: App) -> list[Element]:
    dialog, words = app.dialog, app.words

    def screen(name: str) -> Element:
        return dialog.button(words(name), partial(dialog.open, name), id=f"open-{name}")

    def choose_language(language: str) -> None:
        app.choose("language", language)
        dialog.open("menu")

    is_over = "" if app.position.is_won else None
    tiles = [
        *map(screen, ("games", "daily")),
        dialog.button(words("show"), dialog.closing(app.perform, SHOWN), id="show", disabled=is_over),
        *map(screen, ("moves", "statistics", "share", "settings", "backup")),
        el("a", words("rules"), href=f"rules-{words.language}.html", class_="button"),
        dialog.button(words("tutorial"), dialog.closing(app.coach.start), id="tutorial"),
        screen("keys"),
    ]
    if left := app.session.game_left_behind():
        tiles.append(
            dialog.button(words("go_back"), partial(app.open_game, lambda session: session.resume(left.id)))
        )
    return [
        el("div", *tiles, class_="tiles"),
        dialog.strip("language", words("language"), LANGUAGES, words.language, choose_language),
        el("p", words("solver_sees"), " ", words(f"offline_{app.offline_state}"), class_="note"),
    ]
