"""Where an arrow runs, so that it keeps off the cards' indices."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import atan2, cos, dist, sin

from game.ui.table.geometry import Point, Rect

_CELL = 3
_STRIDE = 6
_MOST_STEPS = 48
_BOWS = (0.15, 0.0, -0.15, 0.3, -0.3, 0.5, -0.5, 0.8, -0.8)
"""How far each end of a curve may swing aside, as a share of its span."""
_LEAST_SPAN = 90
_COST_OF_BOW = 9
"""A swing of one span is as bad as this many steps over an index."""
_COST_AT_TIP = 4


class FreeSpace:
    """The table, less the boxes that must stay in view. Each band of it is a number, with a bit a pixel."""

    def __init__(self, table: Rect, boxes: Iterable[Rect]) -> None:
        self._table = table
        self._bands = [0] * (int(table.width) // _CELL + 1)
        for box in boxes:
            self.take(box)

    def take(self, box: Rect) -> None:
        top, bottom = max(int(box.y), 0), max(int(box.y + box.height), 0)
        first, last = max(int(box.x) // _CELL, 0), int(box.x + box.width) // _CELL
        for band in range(first, min(last + 1, len(self._bands))):
            self._bands[band] |= (2 << bottom) - (1 << top)

    def cover(self, point: Point, radius: int) -> int:
        """How much of the boxes lies in the square about ``point``. Off the table, all of it does."""
        x, y, side = int(point[0]) - radius, int(point[1]) - radius, 2 * radius + 1
        if x < 0 or y < 0 or x + side > self._table.width or y + side > self._table.height:
            return 4 * side * side
        bands = self._bands[x // _CELL : (x + side) // _CELL + 1]
        return _CELL * sum((band >> y & (1 << side) - 1).bit_count() for band in bands)

    def clearest(self, points: Sequence[Point], radius: int) -> Point:
        """Of equals, the first."""
        return min(points, key=lambda point: self.cover(point, radius))

    def is_taken(self, x: float, y: float, radius: int) -> bool:
        """Quicker than ``cover``, as it looks only above and below."""
        if not (0 <= x < self._table.width and radius <= y < self._table.height - radius):
            return True
        return bool(self._bands[int(x) // _CELL] >> int(y) - radius & (2 << 2 * radius) - 1)


def route(start: Point, end: Point, space: FreeSpace, radius: int) -> list[Point]:
    """The points of the gentlest curve among those that cross the fewest indices."""
    (x0, y0), (x1, y1), length = start, end, dist(start, end) or 1
    span = max(length, _LEAST_SPAN)
    # A positive bow hangs down, towards the open felt.
    turn = span / length * (1 if x1 >= x0 else -1)
    aside_x, aside_y = (y0 - y1) * turn, (x1 - x0) * turn
    steps = min(int(span) // _STRIDE, _MOST_STEPS)
    shares = [step / steps for step in range(steps + 1)]
    chord = [
        (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t)) for t in shares
    ]
    weights = [_COST_AT_TIP if t > 0.85 else 1 for t in shares]
    best: list[Point] = []
    least = float("inf")
    for out, into in product(_BOWS, repeat=2):
        cost = _COST_OF_BOW * (abs(out - _BOWS[0]) + abs(into - _BOWS[0]) + abs(out - into)) / 2
        points = []
        for (x, y, early, late), weight in zip(chord, weights, strict=True):
            if cost >= least:
                break
            bow = out * early + into * late
            points.append((x + aside_x * bow, y + aside_y * bow))
            cost += weight * space.is_taken(*points[-1], radius)
        if cost < least:
            best, least = points, cost
    return best


def arrow_shape(points: Sequence[Point], head: float) -> tuple[str, str]:
    """Two SVG paths: a shaft along ``points``, and the triangle in which it ends."""
    x1, y1 = tip = points[-1]
    shaft = list(points)
    while len(shaft) > 1 and dist(shaft[-1], tip) < head:
        shaft.pop()
    angle = atan2(y1 - shaft[-1][1], x1 - shaft[-1][0])

    def behind_tip(length: float, turn: float = 0) -> str:
        return f"{x1 - length * cos(angle + turn):.1f} {y1 - length * sin(angle + turn):.1f}"

    line = "L".join([*(f"{x:.1f} {y:.1f}" for x, y in shaft), behind_tip(head * 0.75)])
    return f"M{line}", f"M{behind_tip(head, 0.55)}L{behind_tip(0)}L{behind_tip(head, -0.55)}Z"
