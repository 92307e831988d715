"""Marks on the table: related cards, offered piles, the focus, motion, and the fan of a squeezed column."""

from collections import defaultdict
from collections.abc import Iterable

from game.play.frame import Frame
from game.rules.moves import Move
from game.rules.position import Position
from game.ui.core.spots import Spot, movable_spots, moves_from, pile_taking, relatives, top_of
from game.ui.modes.mode import Mode
from game.ui.table.arrows import Arrow
from game.ui.table.cards import waits_of
from game.ui.table.geometry import Ruler, fan_out
from game.ui.table.ids import id_at, ids_from
from game.ui.table.scene import Scene, Value, card_id, flag, slot_id
from game.ui.table.selection import Selection
from game.ui.table.table import Table


def table_marks(
    table: Table,
    mode: Mode,
    arrows: tuple[Arrow, ...],
    lit: tuple[Spot, ...],
    marks_movable: bool,
    deal_parity: str,
) -> Scene:
    frame, position, selection = table.frame, table.position, table.selection
    marks: Scene = defaultdict(dict)

    def mark(name: str, spots: Iterable[Spot | None], value: Value = "") -> None:
        for spot in filter(None, spots):
            marks[id_at(frame, spot)][name] = value

    if selection.lit:
        hosts, guests = relatives(position, selection.lit)
        mark("data-lit", hosts, "host")
        mark("data-lit", guests, "guest")
    if marks_movable and mode.is_playable:
        mark("data-movable", movable_spots(position))
    mark("data-asked", [mode.asked_about()])
    mark("tabindex", [table.focus], 0)

    named = {*lit, *mode.lit()}
    mark("data-glow", named, "hint")
    for arrow in arrows:
        if arrow.number in (None, 1):  # The group that moves next, and the card that it lands on.
            passengers = set(_with_passengers(frame, arrow.base)) - named
            mark("data-glow", [arrow.base, *passengers, arrow.host], arrow.kind)
    offers = _offers(position, selection)
    for pile in (pile_taking(position, move) for move in offers):
        marks[slot_id(pile)]["data-target"] = ""
        mark("data-glow", [top_of(position, pile)], "target")
    if held := selection.held:
        mark("data-held", _with_passengers(frame, held))
        mark("data-bared", [held._replace(depth=held.depth - 1)])
    else:
        mark("data-chosen", (Spot.base_of(position, move) for move in offers))

    if shown := mode.shown_pieces():
        for pile, hidden in enumerate(position.hidden):
            for piece in shown.intersection(frame.pieces[pile][:hidden]):
                marks[card_id(piece)]["data-shown-down"] = ""
    for element_id, wait in waits_of(table.layout).items():
        marks[element_id] |= {"--wait": wait, "data-waits": ""}
    marks["table"] = {
        "data-dealing": deal_parity if table.is_dealing else None,
        "data-cheering": flag(table.is_cheering),
        "data-still": flag(table.is_resizing),
    }
    return marks


def _with_passengers(frame: Frame, spot: Spot) -> list[Spot]:
    return [Spot(spot.pile, depth) for depth in range(spot.depth, len(frame.pieces[spot.pile]))]


def _offers(position: Position, selection: Selection) -> list[Move]:
    if spot := selection.held or selection.chosen:
        return moves_from(position, spot)
    if selection.source is None:
        return []
    return [
        move
        for move in position.moves()
        if move.source == selection.source and selection.target in (None, move.target)
    ]


def fan_marks(frame: Frame, ruler: Ruler, pile: int) -> Scene:
    first = Spot(pile, frame.position.hidden[pile])
    ids = ids_from(frame, first)
    place = ruler.rect_of(Spot(pile, -1))  # A squeezed card may be narrower than it will be in the fan.
    fan = fan_out(len(ids), ruler.rect_of(first)._replace(x=place.x, width=place.width), ruler.bounds())
    marks: Scene = {
        element_id: {
            "data-fanned": "",
            "--fan-x": f"{x:.1f}px",
            "--fan-y": f"{y:.1f}px",
            "--fan-step": f"{fan.step:.1f}px",
        }
        for element_id, (x, y) in zip(["fan", *ids], [fan.panel[:2], *fan.corners], strict=True)
    }
    marks["fan"] |= {"--fan-width": f"{fan.panel.width:.1f}px", "--fan-height": f"{fan.panel.height:.1f}px"}
    return marks
