"""The cards on the page: drawing a position, and finding what lies where."""

from time import monotonic

from game.play.choices import Spot
from game.play.history import Frame
from game.rules.moves import FOUNDATION, Move
from game.text.words import Words
from game.ui.geometry import Point, Rect
from game.ui.view import scene
from game.ui.view.scene import card_id, slot_id
from game.web.dom import Element, Timer, by_id, page, window

_SETTLE_SECONDS = 0.5
"""The slowest glide, with a little to spare."""
_STAGGER = 0.25
"""The gap between the flights of one step, in glides."""
_LONGEST_CASCADE = 9


class Table:
    def __init__(self, frame: Frame, words: Words) -> None:
        self.element = by_id("table")
        self.frame = frame
        self._words = words
        self._top_layer = 0
        self._busy_until = 0.0
        self._deals = 0
        self._deal_timer = Timer(self._end_deal)
        self._wake_timer = Timer(lambda: page.flag("data-still", []))
        self.was_shown = self._draw_all()
        """The picture painted before Python came was of this very position."""

    # Drawing

    def show(self, frame: Frame, words: Words, cascade: list[int] | None = None) -> float:
        """Redraw the piles that changed, and tell how many glides that will take.

        The pieces in ``cascade`` fly one after another.
        """
        self._end_deal()
        before, self.frame = self.frame, frame
        is_reworded, self._words = words is not self._words, words
        gap = min(_STAGGER, _LONGEST_CASCADE / len(cascade)) if cascade else 0
        waits = {card_id(piece): round(turn * gap, 2) for turn, piece in enumerate(cascade or [])}
        arrivals = []
        for pile, pieces in enumerate(frame.pieces):
            if pieces == before.pieces[pile] and not is_reworded and self._turns_none(before, pile):
                continue
            is_disturbed = False
            for element_id, properties in scene.pile_elements(frame, pile, words):
                shown = page.shown[element_id]
                is_disturbed |= any(
                    shown.get(name) != properties.get(name) for name in ("data-pile", "data-index")
                )
                if is_disturbed:
                    arrivals.append(element_id)
                page.keep(element_id, properties)
        self._stagger(waits)
        self.lift(sorted(arrivals, key=lambda element_id: waits.get(element_id, 0)))
        glides = 1 + max(waits.values(), default=0)
        self._keep_busy(glides)
        return glides

    def _stagger(self, waits: dict[str, float]) -> None:
        later = {element_id: wait for element_id, wait in waits.items() if wait}
        page.mark("--wait", later)
        page.flag("data-waits", later)

    def _turns_none(self, before: Frame, pile: int) -> bool:
        return before.position.hidden[pile : pile + 1] == self.frame.position.hidden[pile : pile + 1]

    def deal(self, frame: Frame, words: Words) -> None:
        """Show another game, flying in."""
        self.frame, self._words = frame, words
        self._stagger({})
        self._draw_all()
        self._deals += 1
        page.mark("data-dealing", {"table": "odd" if self._deals % 2 else "even"})
        self._deal_timer.start(2000)
        self._keep_busy(4)

    def _end_deal(self) -> None:
        page.mark("data-dealing", {})

    def _draw_all(self) -> bool:
        whole = scene.whole_table(self.frame, self._words)
        is_same = True
        for element_id in list(page.shown):
            if element_id.startswith(("card", "slot")) and element_id not in whole:
                page.remove(element_id)
        # New cards join the document in the order of their dealt places.
        for element_id in sorted(whole, key=lambda name: (not name.startswith("slot"), len(name), name)):
            shown, properties = page.shown.get(element_id, {}), whole[element_id]
            is_same &= all(
                shown.get(name) == properties.get(name) for name in ("data-pile", "data-index", "data-card")
            )
            page.keep(element_id, properties)
        self._top_layer = len(whole)
        return is_same

    def lift(self, element_ids: list[str]) -> None:
        """Whatever moved last lies above all else, so a flying card needs no timer to come down."""
        for element_id in element_ids:
            self._top_layer += 1
            page.keep(element_id, {"--z": self._top_layer})

    def hold_still(self) -> None:
        """Cards follow a resized window at once, rather than gliding after it."""
        page.flag("data-still", ["table"])
        self._wake_timer.start(120)

    def _keep_busy(self, glides: float) -> None:
        self._busy_until = max(self._busy_until, monotonic() + _SETTLE_SECONDS * glides)

    # Places

    def id_at(self, spot: Spot) -> str:
        return slot_id(spot.pile) if spot.depth < 0 else card_id(self.frame.pieces[spot.pile][spot.depth])

    def ids_from(self, spot: Spot) -> list[str]:
        """A card and its passengers."""
        return list(map(card_id, self.frame.pieces[spot.pile][spot.depth :]))

    def top_of(self, pile: int) -> Spot:
        return Spot(pile, len(self.frame.pieces[pile]) - 1)

    def is_column(self, pile: int) -> bool:
        return pile < len(self.frame.position.columns)

    def is_movable(self, spot: Spot) -> bool:
        """Is this a face-up card in a column?"""
        return self.is_column(spot.pile) and spot.depth >= self.frame.position.hidden[spot.pile]

    def target_of(self, pile: int) -> int:
        return pile if self.is_column(pile) else FOUNDATION

    def pile_taking(self, move: Move) -> int:
        position = self.frame.position
        if move.target != FOUNDATION:
            return move.target
        return len(position.columns) + (position.foundation_for(position.base_of(move)) or 0)

    def spot_of(self, element_id: str) -> Spot | None:
        if element_id.startswith("slot"):
            pile = int(element_id.removeprefix("slot"))
            return Spot(pile, -1) if pile < len(self.frame.pieces) else None
        if element_id.startswith("card"):
            piece = int(element_id.removeprefix("card"))
            for pile, pieces in enumerate(self.frame.pieces):
                if piece in pieces:
                    return Spot(pile, pieces.index(piece))
        return None

    def spot_under(self, target: Element, point: Point) -> Spot | None:
        """What a press means. While cards fly, that is the card which will come to rest there."""
        seen = self.spot_of(target.id)
        if monotonic() > self._busy_until or target.hasAttribute("data-fanned"):
            return seen
        bounds = self.bounds()
        inside = (point[0] - bounds.x, point[1] - bounds.y)
        piles = sorted(range(len(self.frame.pieces)), key=lambda pile: seen is None or pile != seen.pile)
        for pile in piles:
            if self.rect_of(slot_id(pile)).holds(inside):
                for depth in reversed(range(len(self.frame.pieces[pile]))):
                    if self.rect_of(self.id_at(Spot(pile, depth))).holds(inside):
                        return Spot(pile, depth)
                return Spot(pile, -1)
        return seen

    # Measures. CSS owns the geometry; these read it back, relative to the table.

    def bounds(self) -> Rect:
        box = self.element.getBoundingClientRect()
        return Rect(box.x, box.y, box.width, box.height)

    def lengths(self, element_id: str, *names: str) -> list[float]:
        page.flush()
        style = window.getComputedStyle(by_id(element_id))
        return [float(style.getPropertyValue(name).removesuffix("px")) for name in names]

    def rect_of(self, element_id: str) -> Rect:
        """Where the element rests, even if it is still on its way."""
        return Rect(*self.lengths(element_id, "--x", "--y", "width", "height"))

    def glide_ms(self) -> float:
        return float(
            window.getComputedStyle(self.element).getPropertyValue("--glide").strip().removesuffix("ms")
        )
