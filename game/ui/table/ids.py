"""Between the places of a frame and the elements that show them."""

from game.play.frame import Frame
from game.ui.core.spots import Spot, find_piece
from game.ui.table.scene import card_id, slot_id


def id_at(frame: Frame, spot: Spot) -> str:
    return slot_id(spot.pile) if spot.depth < 0 else card_id(frame.pieces[spot.pile][spot.depth])


def ids_from(frame: Frame, spot: Spot) -> list[str]:
    """A card and its passengers."""
    return list(map(card_id, frame.pieces[spot.pile][spot.depth :]))


def spot_of(frame: Frame, element_id: str) -> Spot | None:
    if element_id.startswith("slot"):
        pile = int(element_id.removeprefix("slot"))
        return Spot(pile, -1) if pile < len(frame.pieces) else None
    return find_piece(frame, int(element_id.removeprefix("card"))) if element_id.startswith("card") else None
