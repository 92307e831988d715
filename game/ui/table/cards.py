"""The cards as a scene. Only the piles that have changed are described again."""

from itertools import chain

from game.play.frame import Frame
from game.text.words import Words
from game.ui.core.spots import Spot
from game.ui.table import scene
from game.ui.table.geometry import cascade_gap
from game.ui.table.ids import ids_from
from game.ui.table.scene import Properties, Scene, Value
from game.ui.table.table import Layout


def _place(properties: Properties) -> tuple[Value, Value]:
    return properties.get("data-pile"), properties.get("data-index")


def _pieces(frame: Frame) -> set[int]:
    return set(chain.from_iterable(frame.pieces))


def _pile(frame: Frame, pile: int) -> object:
    """All that decides how it is drawn."""
    position, column = frame.position, slice(pile, pile + 1)
    return frame.pieces[pile], position.hidden[column], position.columns[column]


def waits_of(layout: Layout) -> dict[str, float]:
    """The cards of one step fly one after another. This is how long the later ones wait, in glides."""
    gap = cascade_gap(len(layout.moves))
    return {
        scene.card_id(frame.pieces[move.source][-move.size]): round(turn * gap, 2)
        for turn, (frame, move) in enumerate(layout.moves)
        if turn
    }


def shows_same_cards(one: Scene, other: Scene) -> bool:
    def cards(each: Scene) -> dict[str, object]:
        return {
            name: (_place(card), card.get("data-card"))
            for name, card in each.items()
            if name.startswith("card")
        }

    return cards(one) == cards(other)


class Cards:
    """Whatever moved last lies above all else, so a flying card needs no timer to come down."""

    def __init__(self) -> None:
        self._scene: Scene = {}
        self._drawn: tuple[Layout, Words, frozenset[int]] | None = None
        self._held: Spot | None = None
        self._top_layer = 0
        self.deal_parity = "even"
        """It changes with every deal, so that the styles start their animation afresh."""

    def scene(self, layout: Layout, words: Words, held: Spot | None, shown: frozenset[int]) -> Scene:
        """The pieces ``shown`` show their faces even though they lie face down."""
        before, old_words, old_shown = self._drawn or (None, None, None)
        if before is None or before.start != layout.start:
            self._draw_all(layout.frame, words, shown)
            self.deal_parity = "odd" if self.deal_parity == "even" else "even"
        elif layout is not before and not layout.moves and _pieces(layout.frame) != _pieces(before.frame):
            self._draw_all(layout.frame, words, shown)  # A card has been entered or erased.
        elif words is not old_words or shown != old_shown:
            self._draw_piles(layout, range(len(layout.frame.pieces)), words, shown)
        elif layout is not before:
            piles = range(len(layout.frame.pieces))
            changed = [pile for pile in piles if _pile(layout.frame, pile) != _pile(before.frame, pile)]
            self._draw_piles(layout, changed, words, shown)
        if held and held != self._held:
            self._scene = self._raised(dict(self._scene), ids_from(layout.frame, held))
        self._drawn, self._held = (layout, words, shown), held
        return self._scene

    def _draw_all(self, frame: Frame, words: Words, shown: frozenset[int]) -> None:
        self._scene = scene.whole_table(frame, words, shown)
        self._top_layer = len(self._scene)

    def _draw_piles(
        self, layout: Layout, piles: range | list[int], words: Words, shown: frozenset[int]
    ) -> None:
        drawn, arrivals = self._scene | {"table": scene.table_properties(layout.frame.position)}, []
        for pile in piles:
            is_disturbed = False
            for element_id, properties in scene.pile_elements(layout.frame, pile, words, shown):
                old = drawn[element_id]
                is_disturbed = is_disturbed or _place(old) != _place(properties)
                if is_disturbed:
                    arrivals.append(element_id)
                properties["--z"] = old.get("--z")
                drawn[element_id] = properties
        waits = waits_of(layout)
        self._scene = self._raised(drawn, sorted(arrivals, key=lambda element_id: waits.get(element_id, 0)))

    def _raised(self, drawn: Scene, element_ids: list[str]) -> Scene:
        for element_id in element_ids:
            self._top_layer += 1
            drawn[element_id] = drawn[element_id] | {"--z": self._top_layer}
        return drawn
