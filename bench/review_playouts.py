"""Play-outs by the compiled coach, which plays as the shipped one does."""

from typing import Any

import numpy as np
from numba import njit

from game.cli.training.compiled import array_pack, float_network
from game.cli.training.selfplay import comes_out
from game.coach.advice import EFFORT, PATIENCE
from game.coach.network import shipped_weights
from game.coach.review.chart import played
from game.coach.review.report import Line
from game.coach.search import best_end, search
from game.coach.sight import Sight
from game.coach.spread import DOWN, HIDDEN, STATE, TURNING, Pack, reveal, spread_of


def wins_after(sight: Sight, line: Line, count: int) -> list[bool]:
    """Whether the coach wins after ``line``, for each of ``count`` layouts of the face-down cards.

    The layouts depend on the sight alone, so two lines from it are played in pairs. One deck only.
    """
    pack, net = array_pack(sight.variant), float_network(shipped_weights(sight.variant.id))
    start = np.array(spread_of(played(sight, line)))
    unseen = np.flatnonzero(start[STATE : STATE + pack.size] == HIDDEN)
    firsts, random = np.cumsum([0, *sight.hidden]), np.random.default_rng(0)
    return [_wins(pack, net, start.copy(), random.permutation(unseen), firsts) for _ in range(count)]


@njit
def _wins(pack: Pack, net: Any, spread: Any, layout: Any, firsts: Any) -> bool:
    """``firsts`` tells where each column's cards begin in ``layout``."""
    while True:
        column = spread[TURNING]
        if column >= 0:
            reveal(pack, spread, layout[firsts[column] + spread[DOWN + column] - 1])
        if not spread[DOWN : DOWN + pack.columns].any():
            return bool(comes_out(pack, spread))
        tree: Any = search(pack, net, spread, EFFORT, PATIENCE)
        if len(tree.ends) == 0:
            return False
        spread = tree.nodes[best_end(tree, 0)].spread.copy()
