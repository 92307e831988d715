"""The whole page from the state. Each part is worked out again only when what it shows has changed."""

from collections.abc import Hashable, Sequence
from importlib import import_module

from game.text.words import LANGUAGES, Words
from game.ui.arrows import Arrow
from game.ui.device import Ruler
from game.ui.intents import Choose, Intent, Open, Signal
from game.ui.names import ScreenName
from game.ui.nodes import Handler, Node, el
from game.ui.state import State
from game.ui.view import marks, surround
from game.ui.view.arrows import arrow_nodes
from game.ui.view.cards import Cards
from game.ui.view.chips import with_chips
from game.ui.view.painter import Painter, Tree, flag
from game.ui.view.panels import panel_of
from game.ui.widgets import button, icon_button

_PLAIN_TAGS = ("textarea", "option", "text")
"""They can hold no chip."""


class Page:
    def __init__(self, painter: Painter, ruler: Ruler) -> None:
        self.cards = Cards(painter)
        self._painter = painter
        self._ruler = ruler
        self._drawn: dict[str, Hashable] = {}
        self._handlers: dict[str, list[Handler]] = {}
        self._refills = 0
        """A new message or panel may leave the table another size."""

    def draw(self, state: State) -> None:
        painter, arrows = self._painter, marks.arrows_of(state)
        if self._is_stale("looks", (state.words, state.theme, *state.session.profile.settings.values())):
            surround.draw_looks(painter, state)
        self.cards.draw(state)
        if self._is_stale("controls", (state.revision, state.edition)):
            surround.draw_controls(painter, state)
        marks.draw_marks(painter, state, arrows)
        message = surround.status_of(state)
        panel = panel_of(state, message)
        surround.draw_status(painter, state, message, arrows)
        self._fill(state, "message", surround.message_lines(message))
        self._fill(state, "notice", panel.parts if panel else ())
        painter.mark("data-kind", {"notice": panel and panel.kind})
        is_bare = panel and panel.replaces_controls
        painter.describe("body", {"data-panel": panel and panel.kind, "data-bare": flag(is_bare)})
        if self._is_stale("screen", state.screen and (state.edition, state.today)):
            self._fill(state, "dialog", _screen(state, state.screen) if state.screen else ())
        self._draw_measured(state, arrows)
        painter.flush()

    def _draw_measured(self, state: State, arrows: tuple[Arrow, ...]) -> None:
        """Last, since these parts measure the table as all the rest has left it."""
        painter, fanned = self._painter, state.hand.fanned
        if self._is_stale("fan", fanned):
            places = {} if fanned is None else marks.fan_places(state, self._ruler, fanned)
            for element_id, properties in places.items():
                painter.describe(element_id, properties)
            painter.flag("data-fanned", places)
        if self._is_stale("arrows", arrows and (arrows, state.edition, state.is_resizing, self._refills)):
            self._fill(state, "arrows", arrow_nodes(state, self._ruler, arrows) if arrows else ())

    def _is_stale(self, part: str, key: Hashable) -> bool:
        is_stale = self._drawn.get(part) != key
        self._drawn[part] = key
        return is_stale

    def _fill(self, state: State, region: str, nodes: Sequence[Node | str]) -> None:
        handlers = self._handlers[region] = []
        is_new = self._painter.fill(region, [_tree(state.words, node, handlers) for node in nodes])
        self._refills += is_new and region != "arrows"

    def intent_of(self, region: str, control: int, value: str = "") -> Intent:
        """What the control that the page numbered so means."""
        handler = self._handlers[region][control]
        return handler(value) if callable(handler) else handler


def _screen(state: State, screen: Open) -> list[Node]:
    """A screen is a module with ``build(state, options)``."""
    words = state.words
    parts = import_module(f"game.ui.view.screens.{screen.screen}").build(state, screen.options)
    if screen.screen is ScreenName.HOME:
        # In the open, for a player who cannot read the language in view.
        code = next(code for code in LANGUAGES if code != words.language)
        other = button(LANGUAGES[code].name, Choose("language", code), id="other-language", lang=code)
        head = [el("h2", words.variant_names["yukon"], id="dialog-title"), other]
    else:
        home = icon_button("arrow-left", words.home, Open(ScreenName.HOME), id="dialog-back")
        head = [home, el("h2", words.screen_names[screen.screen], id="dialog-title")]
    close = icon_button("x", words.close, Signal.CLOSE_SCREEN, id="dialog-close")
    return [
        el("div", *head, close, class_="head"),
        el("div", *parts, class_="body", id=f"screen-{screen.screen}"),
    ]


def _tree(words: Words, node: Node | str, handlers: list[Handler]) -> Tree:
    if isinstance(node, str):
        return with_chips(words, node)
    attributes = node.attributes
    if node.on is not None:
        attributes = attributes | {"data-on": str(len(handlers))}
        handlers.append(node.on)
    if node.tag in _PLAIN_TAGS:
        return [node.tag, attributes, *(child for child in node.children if isinstance(child, str))]
    return [node.tag, attributes, *(_tree(words, child, handlers) for child in node.children)]
