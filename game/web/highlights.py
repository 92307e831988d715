"""Marks on the table: related cards, offered piles, hint arrows, and the fan of a squeezed column."""

from game.play.choices import Spot, movable_spots, relatives
from game.rules.moves import Move
from game.ui.geometry import Point, arrow_path, fan_out
from game.ui.view.scene import slot_id
from game.web.dom import by_id, js_object, page
from game.web.table import Table

_THIN_STRIP = 24
"""Pixels below which a strip is hard to pick."""
_ARROWS = ("hint", "blunder")


class Highlights:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._advice: dict[str, Move] = {}
        self._offers: dict[str, str] = {}
        self.fanned_pile: int | None = None

    def clear(self) -> None:
        self._advice = {}
        self.light(None)
        self.offer([], [])
        self.advise()
        self.close_fan()

    def light(self, spot: Spot | None) -> None:
        hosts, guests = relatives(self._table.frame.position, spot) if spot else ([], [])
        lit = {self._table.id_at(host): "host" for host in hosts}
        page.mark("data-lit", lit | {self._table.id_at(guest): "guest" for guest in guests})

    def mark_movable(self, is_on: bool) -> None:
        spots = movable_spots(self._table.frame.position) if is_on else ()
        page.flag("data-movable", map(self._table.id_at, spots))

    def offer(self, chosen: list[Spot], moves: list[Move]) -> None:
        piles = [self._table.pile_taking(move) for move in moves]
        page.flag("data-chosen", map(self._table.id_at, chosen))
        page.flag("data-target", map(slot_id, piles))
        self._offers = {self._table.id_at(self._table.top_of(pile)): "target" for pile in piles}
        self._glow()

    def advise(self, **moves: Move) -> None:
        """Point out a ``hint`` and a ``blunder``, or with no argument nothing."""
        self._advice = moves
        page.mark("data-hint", {"body": str(moves["hint"])} if "hint" in moves else {})
        self._glow()
        self.redraw()

    def redraw(self) -> None:
        paths = {f"arrow-{kind}": self._arrow(self._advice[kind]) for kind in _ARROWS if kind in self._advice}
        page.mark("d", paths)
        page.flag("data-shown", ["arrows"] if paths else [])

    def _ends(self, move: Move) -> tuple[Spot, Spot]:
        return Spot.base_of(self._table.frame.position, move), self._table.top_of(
            self._table.pile_taking(move)
        )

    def _glow(self) -> None:
        advised = {
            self._table.id_at(spot): kind
            for kind in reversed(_ARROWS)
            if kind in self._advice
            for spot in self._ends(self._advice[kind])
        }
        page.mark("data-glow", advised | self._offers)

    def _arrow(self, move: Move) -> str:
        base, host = (self._table.id_at(spot) for spot in self._ends(move))
        start, end = self._table.rect_of(base), self._table.rect_of(host)
        strip = self._table.lengths(base, "--step")[0] if move.size > 1 else start.width * 1.2
        tail: Point = (start.x + start.width * 0.8, start.y + strip / 2)
        return arrow_path(tail, (end.x + end.width / 2, end.y + end.width * 0.8), start.width * 0.22)

    def shake(self, spot: Spot) -> None:
        duration = 1.4 * self._table.glide_ms()
        swings = js_object(transform=[f"translateX({share}%)" for share in (0, -7, 7, -4, 0)])
        for element_id in self._table.ids_from(spot):
            by_id(element_id).animate(swings, duration)

    def open_fan(self, pile: int) -> bool:
        """Spread the column's face-up cards if they are squeezed, and tell whether they were."""
        table = self._table
        first = Spot(pile, table.frame.position.hidden[pile])
        ids = table.ids_from(first)
        if len(ids) < 2 or table.lengths(ids[0], "--step")[0] >= _THIN_STRIP:
            return False
        fan = fan_out(len(ids), table.rect_of(ids[0]), table.bounds())
        places = {"fan": fan.panel[:2], **dict(zip(ids, fan.corners, strict=True))}
        for element_id, (x, y) in places.items():
            page.set(element_id, "--fan-x", f"{x:.1f}px")
            page.set(element_id, "--fan-y", f"{y:.1f}px")
            page.set(element_id, "--fan-step", f"{fan.step:.1f}px")
        page.set("fan", "--fan-width", f"{fan.panel.width:.1f}px")
        page.set("fan", "--fan-height", f"{fan.panel.height:.1f}px")
        page.flag("data-fanned", places)
        self.fanned_pile = pile
        return True

    def close_fan(self) -> None:
        page.flag("data-fanned", [])
        self.fanned_pile = None
