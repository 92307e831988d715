"""The arrows of advice. Each is routed round the indices, and passes under those that it must cross."""

from itertools import product

from game.rules.position import Position
from game.ui.core.spots import Spot, top_of
from game.ui.table.arrow_paths import FreeSpace, arrow_shape, route
from game.ui.table.arrows import Arrow
from game.ui.table.geometry import Point, Rect, Ruler
from game.ui.widgets.nodes import Node, el

_MOST_ARROWS, _MOST_ON_SMALL_CARDS = 5, 1
"""More would bury the cards. The rest of a plan comes into view as it is followed."""
_SMALL_CARD = 70
_MASK = "clear-of-indices"


def arrow_nodes(position: Position, ruler: Ruler, arrows: tuple[Arrow, ...]) -> list[Node]:
    """The next move's arrow comes last, and so lies on top. The numbers lie above all the arrows."""
    width, table, indices = ruler.rect_of(arrows[0].base).width, ruler.bounds(), ruler.indices()
    most = _MOST_ON_SMALL_CARDS if width < _SMALL_CARD else _MOST_ARROWS
    space, radius = FreeSpace(table, indices), round(5 + width * 0.07)
    shafts, numbers = [], []
    for arrow in sorted(arrows, key=lambda arrow: arrow.number or 0):
        turn = arrow.number or 1
        if turn > most:
            break
        is_numbered = arrow.number and most > 1
        base, host = (_visible_part(position, ruler, spot) for spot in (arrow.base, arrow.host))
        start = space.clearest(_aims(base, host), radius if is_numbered else radius // 2)
        points = route(start, space.clearest(_aims(host, base), radius), space, radius // 2)
        shaft, head = arrow_shape(points, max(width, _SMALL_CARD * 0.75) * (0.26 if turn == 1 else 0.2))
        marks = {"data_kind": arrow.kind, "data_turn": "next" if turn == 1 else "later"}
        paths = {"halo": shaft, "shaft": shaft, "head": head}
        shafts.append(el("g", *(el("path", d=d, class_=name) for name, d in paths.items()), on=None, **marks))
        if is_numbered:
            x, y = map(round, space.clearest(points[: len(points) * 2 // 3], radius))
            space.take(Rect(x - radius, y - radius, 2 * radius, 2 * radius))
            badge = el("circle", cx=x, cy=y, r=radius), el("text", str(turn), x=x, y=y)
            numbers.append(el("g", *badge, on=None, **marks))
            for point in points:  # The next may cross this one, but not run along it.
                space.take(Rect(point[0] - 2, point[1] - 2, 4, 4))
    return [_mask(table, indices), el("g", *shafts[::-1], mask=f"url(#{_MASK})"), *numbers[::-1]]


def _visible_part(position: Position, ruler: Ruler, spot: Spot) -> Rect:
    """A covered card's strip, or the picture of any other."""
    rect = ruler.rect_of(spot)
    if spot.pile < len(position.columns) and 0 <= spot.depth < top_of(position, spot.pile).depth:
        return rect._replace(height=ruler.step_of(spot))
    return rect._replace(y=rect.y + rect.width * 0.55, height=rect.width * 0.7)


def _aims(part: Rect, other: Rect) -> list[Point]:
    """Where an arrow may begin or end: best in the middle, and else on the side that faces ``other``."""
    side = 1 if other.x >= part.x else -1
    across = (0.53, 0.53 + 0.2 * side, 0.53 - 0.2 * side, 0.5 + 0.46 * side)
    return [
        (part.x + part.width * x, part.y + part.height * y) for x, y in product(across, (0.5, 0.65, 0.8, 0.9))
    ]


def _mask(table: Rect, indices: list[Rect]) -> Node:
    holes = "".join(
        f"M{box.x:.0f} {box.y:.0f}h{box.width:.0f}v{box.height:.0f}h{-box.width:.0f}z" for box in indices
    )
    size = {"width": round(table.width), "height": round(table.height)}
    whole = el("rect", on=None, **size)
    return el(
        "mask", whole, el("path", d=holes), on=None, id=_MASK, maskUnits="userSpaceOnUse", x=0, y=0, **size
    )
