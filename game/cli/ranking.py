"""The coach's best plans for games in bulk. Numba makes them many times faster, and changes no result.

Unlike ``advice.plans``, this marks no plan's chance down for its length, so more plans are near the best.
"""

from importlib.util import find_spec
from typing import NamedTuple, TypeAlias

from game.coach.advice import EFFORT, PATIENCE, Plan, chance_of, last_resort
from game.coach.network import Network, shipped_network
from game.coach.search import merit, path_to, search
from game.coach.sight import Sight
from game.coach.spread import Pack, Spread, as_moves, pack_of, spread_of
from game.rules.moves import Move
from game.solver.slices import finish

Ranking: TypeAlias = tuple[list[tuple[list[tuple[int, int]], float]], bool]
"""Paths of the search with their values, best first, and whether it left positions untried."""

_HAS_NUMBA = find_spec("numba") is not None


class LazyPlan(NamedTuple):
    """Its moves are worked out only when asked for, since most plans are never played."""

    pack: Pack
    spread: Spread
    path: list[tuple[int, int]]
    chance: float

    @property
    def moves(self) -> tuple[Move, ...]:
        return as_moves(self.pack, self.spread, self.path)


def best_plans(sight: Sight, most: int) -> list[Plan | LazyPlan]:
    """The coach's own comes first. Two or more cards must be face down."""
    pack, spread = pack_of(sight.variant), spread_of(sight)
    if _HAS_NUMBA:
        from game.cli.training.ahead import run_compiled

        paths, is_open = run_compiled(rank, sight.variant, spread, PATIENCE[pack.decks], most)
    else:
        paths, is_open = rank(pack, shipped_network(sight.variant.id), spread, PATIENCE[pack.decks], most)
    if not paths and is_open and (dug := finish(last_resort(sight))):
        return [dug]
    return [LazyPlan(pack, spread, path, chance_of(value)) for path, value in paths]


def rank(pack: Pack, network: Network, spread: Spread, patience: int, most: int) -> Ranking:
    """This runs under Numba too."""
    tree = search(pack, network, spread, EFFORT, patience)
    ends = sorted([(-merit(tree.nodes[end]), end) for end in tree.ends])
    return [(path_to(tree.nodes, end), tree.nodes[end].value) for _, end in ends[:most]], len(tree.open) > 0
