"""The whole page from the state. A costly part is worked out again only when what it shows has changed."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from game.play import newcomer
from game.text import sentences
from game.text.words import Words
from game.ui.advice.question import offer_of
from game.ui.core.intents import Intent
from game.ui.core.message import Message, Priority
from game.ui.core.names import Action, WorkerState
from game.ui.page import bars, panels, status_line
from game.ui.page.dialog import dialog
from game.ui.page.marks import fan_marks, table_marks
from game.ui.page.painter import Drawing, Painter
from game.ui.state import State
from game.ui.table.arrow_shapes import arrow_nodes
from game.ui.table.arrows import Arrow, hinted_move
from game.ui.table.cards import Cards
from game.ui.table.geometry import Ruler
from game.ui.table.scene import Properties, Scene, flag
from game.ui.widgets.chips import with_chips
from game.ui.widgets.components import Panel
from game.ui.widgets.nodes import Handler, Node, Tree

T = TypeVar("T")

_PLAIN_TAGS = ("textarea", "option", "text")
"""They can hold no chip."""


class _Region(NamedTuple):
    trees: list[Tree]
    handlers: list[Handler]
    """What its controls mean, by the numbers that they carry."""


class Page:
    def __init__(self, painter: Painter, ruler: Ruler) -> None:
        self._painter = painter
        self._ruler = ruler
        self._cards = Cards()
        self._cached: dict[str, tuple[object, Any]] = {}
        self._regions: dict[str, _Region] = {}
        self.offer: Intent | None = None
        """What the button in the status line means."""

    def intent_of(self, region: str, control: int, value: str = "") -> Intent:
        handler = self._regions[region].handlers[control]
        return handler(value) if callable(handler) else handler

    def draw(self, state: State, is_background: bool = False) -> None:
        """``is_background`` says that all that has happened is a tick, a hover or a word from the worker."""
        if not is_background:
            for part in ("controls", "screen", "arrows"):
                self._cached.pop(part, None)
        words, table, mode, advice = state.preferences.words, state.table, state.modes.top, state.advice
        arrows = advice.advisor.answer.arrows or mode.arrows()
        message = status_line.status_of(
            words, state.status.message, mode, advice, state.worker.health, state.storage.unsaved
        )
        if (
            not (message.text or message.offer)
            and state.preferences.is_on("nudge")
            and state.modes.allows(Action.NUDGE)
        ):
            message = message._replace(offer=offer_of(words, Action.NUDGE))
        panel, screen = mode.panel(words) or _panel(state, message), state.screens.current
        picture = self._picture(state)
        marks = table_marks(
            table,
            mode,
            arrows,
            advice.advisor.answer.lit,
            state.preferences.is_on("mark_movable"),
            self._cards.deal_parity,
        )
        marks |= status_line.message_marks(message) | bars.solver_notes(state.worker.health.state, words)
        if state.modes.is_in_game:
            marks |= bars.sign_marks(advice.signs, words)
        marks["body"] = _body(state, arrows, panel)
        marks["notice"] = {"data-kind": panel and panel.kind}
        if (
            table.layout.moves and not table.is_settled
        ):  # Routing arrows would hold up the move's first frame.
            arrows = ()
        marks["arrows"] = {"data-shown": flag(arrows)}
        regions = {
            "message": _region(words, status_line.message_lines(message)),
            "notice": _region(words, panel.parts if panel else ()),
            "dialog": self._cache(
                "screen",
                screen and (screen, table.layout, state.device.today()),
                lambda: _region(words, dialog(state, screen) if screen else ()),
            ),
        }

        def measure() -> None:
            """The fan and the arrows are fitted to the table as all the rest has left it."""
            self._painter.paint(Drawing(picture, marks, {name: each.trees for name, each in regions.items()}))

        def fan() -> Scene:
            measure()
            return fan_marks(table.frame, self._ruler, fanned or 0)

        def routed_arrows() -> _Region:
            measure()
            return _region(words, arrow_nodes(table.position, self._ruler, arrows))

        if (fanned := table.selection.fanned) is None:
            self._cached.pop("fan", None)
        else:
            spread = self._cache("fan", fanned, fan)
            marks = marks | {element: marks.get(element, {}) | spread[element] for element in spread}
        # A new message or panel may leave the table another size.
        around = table.is_resizing, regions["message"].trees, regions["notice"].trees
        regions["arrows"] = (
            self._cache("arrows", (arrows, around), routed_arrows) if arrows else _Region([], [])
        )
        measure()
        self._regions, self.offer = regions, message.offer and message.offer.intent

    def _picture(self, state: State) -> Scene:
        preferences, table, modes = state.preferences, state.table, state.modes
        words, settings, theme = preferences.words, preferences.settings, preferences.theme
        looks = self._cache(
            "looks", (words, theme, *settings.values()), lambda: bars.looks(settings, theme, words.language)
        )
        cards = self._cards.scene(table.layout, words, table.selection.held, modes.top.shown_pieces())
        controls = self._cache(
            "controls", table.layout, lambda: bars.heading_and_controls(modes, table.frame, words)
        )
        clock = sentences.duration(state.session.game.elapsed_ms()) if modes.is_in_game else ""
        return {"root": looks, **cards, **controls, "clock": {"text": clock}}

    def _cache(self, part: str, key: object, build: Callable[[], T]) -> T:
        if part not in self._cached or self._cached[part][0] != key:
            self._cached[part] = key, build()
        return cast(T, self._cached[part][1])


def _panel(state: State, message: Message) -> Panel | None:
    """Where the mode has none of its own."""
    words, session, dead_end = state.preferences.words, state.session, state.advice.dead_end
    if not state.modes.is_in_game or state.table.is_celebrating:
        return None
    if state.table.position.is_won:
        # Imported here, so that the page starts without it.
        from game.ui.screens.result import result_panel

        jobs = state.reviews.jobs(session.game.record.id)
        is_rating = bool(jobs) and state.worker.health.state_for(jobs) is not WorkerState.JOB_FAILED
        return result_panel(
            words,
            state.device,
            session.game,
            state.lookups,
            state.screens.message,
            is_rating,
            newcomer.is_new(session.profile),
        )
    if dead_end.is_stuck and not dead_end.is_dismissed:
        return panels.stuck(words, state.advice.is_hopeless, state.modes.allows)
    # The offer stands in the status line's place, and gives way while that has something to say.
    if state.screens.offers_tutorial and not (message.text and message.priority > Priority.AMBIENT):
        return panels.tutorial_offer(words)
    return None


def _body(state: State, arrows: tuple[Arrow, ...], panel: Panel | None) -> Properties:
    """The attributes that programs and the styles read."""
    mode, position = state.modes.top, state.table.position
    hint = hinted_move(arrows)
    unwon = "stuck" if state.advice.dead_end.is_stuck else "playing"
    return {
        "data-state": "won" if position.is_won and mode.is_playable else unwon,
        "data-mode": mode.name,
        "data-screen": state.screens.name,
        "data-verdict": state.advice.analysis.verdict(position) if mode.is_playable else None,
        "data-hint": hint and str(hint),
        "data-solver": state.worker.health.state,
        "data-offline": None if state.storage.offline == "not_yet" else state.storage.offline,
        "data-unsaved": state.storage.unsaved,
        "data-imported": state.backup.imported,
        "data-panel": panel and panel.kind,
        "data-beside": flag(panel and panel.kind not in ("offer", "won")),
        "data-bare": flag(panel and panel.replaces_controls),
    }


def _region(words: Words, nodes: Sequence[Node | str]) -> _Region:
    handlers: list[Handler] = []
    return _Region([_tree(words, node, handlers) for node in nodes], handlers)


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
