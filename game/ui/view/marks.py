"""Marks on the table: related cards, offered piles, the focus, and the fan of a squeezed column."""

from game.play.history import Frame
from game.rules.moves import Move
from game.ui.arrows import Arrow
from game.ui.device import Ruler
from game.ui.geometry import fan_out
from game.ui.spots import Spot, movable_spots, moves_from, pile_taking, relatives, top_of
from game.ui.state import State
from game.ui.view.ids import id_at, ids_from
from game.ui.view.painter import Painter, Scene
from game.ui.view.scene import slot_id


def arrows_of(state: State) -> tuple[Arrow, ...]:
    return state.advice.arrows or state.mode.arrows()


def draw_marks(painter: Painter, state: State, arrows: tuple[Arrow, ...]) -> None:
    frame, position, hand = state.show.frame, state.position, state.hand
    hosts, guests = relatives(position, hand.lit) if hand.lit else ([], [])
    lit = {id_at(frame, host): "host" for host in hosts}
    painter.mark("data-lit", lit | {id_at(frame, guest): "guest" for guest in guests})
    movable = movable_spots(position) if state.is_on("mark_movable") and state.mode.is_playable else ()
    painter.flag("data-movable", [id_at(frame, spot) for spot in movable])

    asked = state.mode.asked_about()
    painter.flag("data-asked", [id_at(frame, asked)] if asked else ())

    offers = _offers(state)
    piles = [pile_taking(position, move) for move in offers]
    chosen = [] if hand.held else [Spot.base_of(position, move) for move in offers]
    painter.flag("data-chosen", [id_at(frame, spot) for spot in chosen])
    painter.flag("data-target", map(slot_id, piles))
    painter.flag("data-held", ids_from(frame, hand.held) if hand.held else ())
    painter.flag(
        "data-bared", [id_at(frame, hand.held._replace(depth=hand.held.depth - 1))] if hand.held else ()
    )
    painter.mark(
        "data-glow",
        {id_at(frame, spot): "hint" for spot in state.mode.lit()}
        | _glows(frame, arrows)
        | {id_at(frame, top_of(position, pile)): "target" for pile in piles},
    )
    painter.mark("tabindex", {id_at(frame, state.focus): 0})


def _offers(state: State) -> list[Move]:
    hand = state.hand
    if spot := hand.held or hand.chosen:
        return moves_from(state.position, spot)
    if hand.source is None:
        return []
    return [
        move
        for move in state.position.moves()
        if move.source == hand.source and hand.target in (None, move.target)
    ]


def _glows(frame: Frame, arrows: tuple[Arrow, ...]) -> dict[str, str]:
    """The whole group that moves next is lit, with the card that it lands on."""
    return {
        element_id: arrow.kind
        for arrow in arrows
        if arrow.number in (None, 1)
        for element_id in (*ids_from(frame, arrow.base), id_at(frame, arrow.host))
    }


def fan_places(state: State, ruler: Ruler, pile: int) -> Scene:
    first = Spot(pile, state.position.hidden[pile])
    ids = ids_from(state.show.frame, first)
    fan = fan_out(len(ids), ruler.rect_of(first), ruler.bounds())
    places: Scene = {
        element_id: {"--fan-x": f"{x:.1f}px", "--fan-y": f"{y:.1f}px", "--fan-step": f"{fan.step:.1f}px"}
        for element_id, (x, y) in zip(["fan", *ids], [fan.panel[:2], *fan.corners], strict=True)
    }
    places["fan"] |= {"--fan-width": f"{fan.panel.width:.1f}px", "--fan-height": f"{fan.panel.height:.1f}px"}
    return places
