"""The shipped coach's decisions on a real deal, compiled."""

from functools import cache
from typing import Any

import numpy as np
from numba import njit

from game.cli.training.compiled import FloatNetwork, array_pack, float_network
from game.coach.advice import EFFORT, PATIENCE, chance_of
from game.coach.network import shipped_weights
from game.coach.search import best_end, search
from game.coach.sight import Sight
from game.coach.spread import (
    BASE,
    DOWN,
    HIDDEN,
    HIGH,
    LOW,
    MOST_COLUMNS,
    NO_CARD,
    OVER,
    STATE,
    TURNING,
    Pack,
    Spread,
    pack_of,
    reveal,
    spread_of,
)
from game.rules.position import Position


def run_ahead(position: Position, whims: list[int]) -> tuple[Position, list[float], bool]:
    """Play on while the search by value decides.

    Gives the position reached, each plan's chance, and whether a last search left positions untried.
    """
    face_down = np.zeros((MOST_COLUMNS, max(position.hidden)), np.int64)
    for index, (column, hidden) in enumerate(zip(position.columns, position.hidden, strict=True)):
        face_down[index, :hidden] = column[:hidden]
    pack, net = array_pack(position.variant), _network(position.variant.id)
    start, patience = np.array(spread_of(Sight.of(position))), PATIENCE[pack.decks]
    end, values, is_open = _play(pack, net, start, face_down, np.array(whims), patience)
    return _position_of(end.tolist(), position), [chance_of(value) for value in values], is_open


@cache
def _network(variant: str) -> FloatNetwork:
    return float_network(shipped_weights(variant))


@njit
def _play(pack: Pack, net: Any, spread: Any, face_down: Any, whims: Any, patience: int) -> Any:
    values = [0.0][:0]
    while spread[DOWN : DOWN + pack.columns].sum() > 1:
        tree = search(pack, net, spread, EFFORT, patience)
        if len(tree.ends) == 0:
            return spread, values, len(tree.open) > 0
        end = tree.nodes[best_end(tree, whims[len(values)])]
        values.append(end.value)
        spread, column = end.spread, end.spread[TURNING]
        face = face_down[column, spread[DOWN + column] - 1]
        # Of two hidden copies the later comes first, as in spread_of.
        card = pack.size - 1
        while pack.faces[card] != face or spread[STATE + card] != HIDDEN:
            card -= 1
        reveal(pack, spread, card)
    return spread, values, False


def _position_of(spread: Spread, start: Position) -> Position:
    pack = pack_of(start.variant)
    hidden = tuple(spread[DOWN : DOWN + pack.columns])
    columns = []
    for index, dealt in enumerate(start.columns):
        column, card = list(dealt[: hidden[index]]), spread[BASE + index]
        while card != NO_CARD:
            column.append(pack.faces[card])
            card = spread[OVER + card]
        columns.append(tuple(column))
    heights = tuple(spread[field + suit] for suit in range(4) for field in (HIGH, LOW)[: pack.decks])
    return Position(start.variant, heights, tuple(columns), hidden)
