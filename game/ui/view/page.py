"""The whole page from the state. Each part is worked out again only when what it shows has changed."""

from collections.abc import Hashable, Sequence
from importlib import import_module

from game.ui.arrows import Arrow
from game.ui.device import Ruler
from game.ui.intents import Intent, Open, Signal
from game.ui.nodes import Handler, Node, el
from game.ui.state import State
from game.ui.view import marks, surround
from game.ui.view.cards import Cards
from game.ui.view.painter import Painter, Tree
from game.ui.view.panels import panel_of
from game.ui.widgets import button


class Page:
    def __init__(self, painter: Painter, ruler: Ruler) -> None:
        self.cards = Cards(painter)
        self._painter = painter
        self._ruler = ruler
        self._drawn: dict[str, Hashable] = {}
        self._handlers: dict[str, list[Handler]] = {}

    def draw(self, state: State) -> None:
        painter, arrows = self._painter, marks.arrows_of(state)
        if self._is_stale("looks", (state.words, state.theme, *state.session.profile.settings.values())):
            surround.draw_looks(painter, state)
        self.cards.draw(state)
        if self._is_stale("controls", (state.revision, state.edition)):
            surround.draw_controls(painter, state)
        marks.draw_marks(painter, state, arrows)
        surround.draw_status(painter, state, arrows)
        panel = panel_of(state)
        self._fill("notice", panel.parts if panel else ())
        painter.mark("data-kind", {"notice": panel and panel.kind})
        if self._is_stale("screen", state.screen and (state.edition, state.today)):
            self._fill("dialog", _screen(state, state.screen) if state.screen else ())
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
        if self._is_stale("arrows", arrows and (arrows, state.edition, state.is_resizing)):
            self._fill("arrows", marks.arrow_nodes(state, self._ruler, arrows))

    def _is_stale(self, part: str, key: Hashable) -> bool:
        is_stale = self._drawn.get(part) != key
        self._drawn[part] = key
        return is_stale

    def _fill(self, region: str, nodes: Sequence[Node]) -> None:
        handlers = self._handlers[region] = []
        self._painter.fill(region, [_tree(node, handlers) for node in nodes])

    def intent_of(self, region: str, control: int, value: str = "") -> Intent:
        """What the control that the page numbered so means."""
        handler = self._handlers[region][control]
        return handler(value) if callable(handler) else handler


def _screen(state: State, screen: Open) -> list[Node]:
    """A screen is a module with ``build(state, options)``."""
    words = state.words
    parts = import_module(f"game.ui.view.screens.{screen.screen}").build(state, screen.options)
    close = button("×", Signal.CLOSE_SCREEN, id="dialog-close", aria_label=words("close"))
    return [
        el("div", el("h2", words(screen.screen), id="dialog-title"), close, class_="head"),
        el("div", *parts, class_="body", id=f"screen-{screen.screen}"),
    ]


def _tree(node: Node | str, handlers: list[Handler]) -> Tree:
    if isinstance(node, str):
        return node
    attributes = node.attributes
    if node.on is not None:
        attributes = attributes | {"data-on": str(len(handlers))}
        handlers.append(node.on)
    return [node.tag, attributes, *(_tree(child, handlers) for child in node.children)]
