"""The cards on the page. Only the piles that changed are described again."""

from itertools import chain

from game.play.history import Frame
from game.text.words import Words
from game.ui.geometry import cascade_gap
from game.ui.spots import Spot
from game.ui.state import Show, State
from game.ui.view import scene
from game.ui.view.ids import ids_from
from game.ui.view.painter import Painter, Properties, Value


def _place(properties: Properties) -> tuple[Value, Value]:
    return properties.get("data-pile"), properties.get("data-index")


def _pieces(frame: Frame) -> set[int]:
    return set(chain.from_iterable(frame.pieces))


def _pile(frame: Frame, pile: int) -> object:
    """All that decides how it is drawn."""
    position, column = frame.position, slice(pile, pile + 1)
    return frame.pieces[pile], position.hidden[column], position.columns[column]


class Cards:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._show: Show | None = None
        self._words: Words | None = None
        self._held: Spot | None = None
        self._shown: frozenset[int] = frozenset()
        self._top_layer = 0
        self._deals = 0
        self.was_shown = False
        """The picture painted before Python came was of the first position drawn."""

    def draw(self, state: State) -> None:
        painter, show, before = self._painter, state.show, self._show
        if before is None or before.start != show.start:
            self.was_shown = self._draw_all(show.frame, state.words)
            self._deals += 1
        elif show is not before and not show.cascade and _pieces(show.frame) != _pieces(before.frame):
            self._draw_all(show.frame, state.words)  # A card has been entered or erased.
        elif show is not before or state.words is not self._words:
            self._draw_changes(before.frame, show, state.words)
        self._show, self._words = show, state.words
        self._draw_shown(show.frame, state.words, state.mode.shown_pieces())
        if state.hand.held and state.hand.held != self._held:
            self._lift(ids_from(show.frame, state.hand.held))
        self._held = state.hand.held
        # The two names take turns, so that every deal starts its animation afresh.
        painter.mark(
            "data-dealing", {"table": "odd" if self._deals % 2 else "even"} if state.is_dealing else {}
        )
        painter.flag("data-cheering", ["table"] * state.is_cheering)
        painter.flag("data-still", ["table"] * state.is_resizing)

    def _draw_changes(self, before: Frame, show: Show, words: Words) -> None:
        painter, frame = self._painter, show.frame
        gap = cascade_gap(len(show.cascade))
        waits = {scene.card_id(piece): round(turn * gap, 2) for turn, piece in enumerate(show.cascade)}
        arrivals = []
        for pile in range(len(frame.pieces)):
            if _pile(frame, pile) == _pile(before, pile) and words is self._words:
                continue
            is_disturbed = False
            for element_id, properties in scene.pile_elements(frame, pile, words):
                shown = painter.shown[element_id]
                is_disturbed = is_disturbed or _place(shown) != _place(properties)
                if is_disturbed:
                    arrivals.append(element_id)
                painter.keep(element_id, properties)
        painter.keep("table", scene.table_properties(frame.position))
        painter.is_flight |= bool(arrivals)
        self._stagger(waits)
        self._lift(sorted(arrivals, key=lambda element_id: waits.get(element_id, 0)))

    def _draw_shown(self, frame: Frame, words: Words, shown: frozenset[int]) -> None:
        """Face-down cards that the mode shows, and those that it has just stopped showing."""
        if not (shown or self._shown):
            return
        face_down = []
        for pile, hidden in enumerate(frame.position.hidden):
            face_down += [piece for piece in frame.pieces[pile][:hidden] if piece in shown]
            for element_id, properties in scene.pile_elements(frame, pile, words, shown):
                self._painter.keep(element_id, properties)
        self._painter.flag("data-shown-down", map(scene.card_id, face_down))
        self._shown = shown

    def _stagger(self, waits: dict[str, float]) -> None:
        later = {element_id: wait for element_id, wait in waits.items() if wait}
        self._painter.mark("--wait", later)
        self._painter.flag("data-waits", later)

    def _draw_all(self, frame: Frame, words: Words) -> bool:
        """Tells whether the same cards lay in the same places already."""
        painter, whole = self._painter, scene.whole_table(frame, words)
        is_same = True
        self._stagger({})
        for element_id in list(painter.shown):
            if element_id.startswith(("card", "slot")) and element_id not in whole:
                painter.remove(element_id)
        # New cards join the document in the order of their dealt places.
        for element_id in sorted(whole, key=lambda name: (not name.startswith("slot"), len(name), name)):
            shown, properties = painter.shown.get(element_id, {}), whole[element_id]
            is_same &= _place(shown) == _place(properties) and shown.get("data-card") == properties.get(
                "data-card"
            )
            painter.keep(element_id, properties)
        self._top_layer = len(whole)
        return is_same

    def _lift(self, element_ids: list[str]) -> None:
        """Whatever moved last lies above all else, so a flying card needs no timer to come down."""
        for element_id in element_ids:
            self._top_layer += 1
            self._painter.keep(element_id, {"--z": self._top_layer})
