"""Choosing a game: the variant, the difficulty, a deal by number, or a pasted position."""

from functools import partial

from game.play.links import Opening, parse_link
from game.play.session import Session
from game.play.settings import OPTIONS
from game.rules.deals import parse_deal_number
from game.rules.position import Position
from game.web.app import App
from game.web.dom import Element
from game.web.widgets import el

_EXAMPLE = "yukon | AH 2S | 7S | <2C> KD 4H | - | …"


def build(app: App) -> list[Element]:
    dialog, words = app.dialog, app.words
    variant, level = app.session.game.record.variant, str(app.settings["level"])

    def switch(chosen: str) -> None:
        app.coach.leave()
        app.change(partial(app.session.switch_variant, chosen))
        dialog.open("games")

    def choose_level(chosen: str) -> None:
        app.choose("level", chosen)
        dialog.open("games")

    def play(opening: Opening) -> None:
        app.open_game(partial(_open_afresh_if_won, opening))

    def paste(text: str) -> None:
        link = parse_link(text.strip().partition("#")[2]).opening if "#" in text else None
        play(link if isinstance(link, Opening) else Opening(Position.parse(text)))

    levels = {str(name): words(f"level_{name}") for name in OPTIONS["level"]}
    number = el("input", type="text", id="deal-number", inputmode="numeric", autocomplete="off")
    position = el(
        "textarea", id="position-text", rows="2", placeholder=_EXAMPLE, spellcheck="false", class_="wide"
    )
    return [
        dialog.variant_strip(variant, switch),
        el("p", words(f"variant_note_{variant}"), class_="note"),
        dialog.strip("level", words("level"), levels, level, choose_level),
        el("p", words(f"level_note_{level}"), class_="note"),
        dialog.button(words("new_game"), partial(app.perform, "new"), primary=True, id="deal-new"),
        dialog.entry(
            words("deal_number"),
            number,
            words("play"),
            lambda text: play(Opening.of_deal(variant, parse_deal_number(text))),
        ),
        dialog.entry(words("paste_position"), position, words("play"), paste),
        el("p", words("position_help"), class_="note"),
    ]


def _open_afresh_if_won(opening: Opening, session: Session) -> None:
    session.open(opening)
    if session.game.record.win:
        session.begin(opening)
