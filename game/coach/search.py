"""The search for plans: runs of moves whose last one turns a card.

Nothing is learned on the way, so a plan is worth what its end is worth just before the card is
seen. The search goes best first by the network's value, which is in log-odds.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from game.coach.features import describe
from game.coach.network import Network, log_odds
from game.coach.primitives import key_of
from game.coach.spread import (
    SEATED,
    STATE,
    TURNING,
    UNDER,
    Pack,
    Spread,
    carry,
    legal_moves,
    send_safe_cards_up,
)
from game.rules.moves import FOUNDATION

# What a move must gain to be part of a plan. One that can wait is better made after the next card is
# seen, and the best of many long plans is often only the most overrated. This wins several games in 100.
_RELEASE_COST = 0.2
_FOUNDATION_COST = 0.12
_SHUTTLE_COST = 0.03

_REPEAT_DELAY = 0.5
_REPEAT_WORK = 0.2
NEAR_TIE = 0.15
"""The most that a seed adds to a plan's log-odds: under four points of an even chance."""
SEEDS = 2**31 - 1


class SearchNode(NamedTuple):
    spread: Spread
    parent: int
    card: int
    target: int
    value: float
    cost: float
    """Of the moves that led here."""
    work: float
    """How much the search had done by this node, in positions valued."""


class SearchTree(NamedTuple):
    nodes: list[SearchNode]
    open: list[tuple[float, int]]
    """A heap of the nodes to expand."""
    ends: list[int]
    """The nodes that turn a card."""
    seen: set[bytes]
    outlines: set[bytes]
    """The cards' states, which do not tell which twin a card is seated on."""


def plant(pack: Pack, network: Network, spread: Spread) -> SearchTree:
    root = spread.copy()
    send_safe_cards_up(pack, root)
    is_end = root[TURNING] >= 0
    node = SearchNode(root, 0, 0, 0, log_odds(network, describe(pack, root), is_end), 0.0, 0.0)
    # Numba tells a list's type by its first item, so neither starts empty.
    tree = SearchTree([node], [(0.0, 0)], [0], {layout_key(pack, root)}, {outline_key(pack, root)})
    if is_end:
        tree.open.pop()
    else:
        tree.ends.pop()
    return tree


def grow(pack: Pack, network: Network, tree: SearchTree) -> None:
    """Expand the most promising node."""
    index = heappop(tree.open)[1]
    parent, work = tree.nodes[index], tree.nodes[-1].work
    for card, target in legal_moves(pack, parent.spread):
        spread = after(pack, parent.spread, card, target)
        key = layout_key(pack, spread)
        if key in tree.seen:
            continue
        tree.seen.add(key)
        is_end, outline = spread[TURNING] >= 0, outline_key(pack, spread)
        if is_end or outline not in tree.outlines:
            tree.outlines.add(outline)
            value, work = log_odds(network, describe(pack, spread), is_end), work + 1
        else:
            # Shuttles between twins would flood the search, so they go unvalued and wait their turn.
            value, work = parent.value - _REPEAT_DELAY, work + _REPEAT_WORK
        if is_end:
            tree.ends.append(len(tree.nodes))
        else:
            heappush(tree.open, (-value, len(tree.nodes)))
        cost = parent.cost + _cost(parent.spread, card, target)
        tree.nodes.append(SearchNode(spread, index, card, target, value, cost, work))


def after(pack: Pack, before: Spread, card: int, target: int) -> Spread:
    spread = before.copy()
    carry(pack, spread, card, target)
    send_safe_cards_up(pack, spread)
    return spread


def layout_key(pack: Pack, spread: Spread) -> bytes:
    return key_of(spread[UNDER : UNDER + pack.size])


def outline_key(pack: Pack, spread: Spread) -> bytes:
    return key_of(spread[STATE : STATE + pack.size])


def _cost(spread: Spread, card: int, target: int) -> float:
    if target == FOUNDATION:
        return _FOUNDATION_COST
    return _SHUTTLE_COST if spread[STATE + card] == SEATED else _RELEASE_COST


def is_grown(pack: Pack, tree: SearchTree, effort: int, patience: int) -> bool:
    """It works up to ``patience`` for a first plan, and ``effort`` more for a better one."""
    # A position of two decks takes twice as long to value.
    limit = tree.nodes[tree.ends[0]].work + effort / pack.decks if len(tree.ends) else patience
    return len(tree.open) == 0 or tree.nodes[-1].work >= limit


def search(pack: Pack, network: Network, spread: Spread, effort: int, patience: int) -> SearchTree:
    tree = plant(pack, network, spread)
    while not is_grown(pack, tree, effort, patience):
        grow(pack, network, tree)
    return tree


def merit(node: SearchNode) -> float:
    return node.value - node.cost


def best_end(tree: SearchTree, seed: int) -> int:
    """The first of the best ends. A seed from 1 to SEEDS - 1 breaks near ties at random."""
    best, most = -1, 0.0
    for end in tree.ends:
        seed = seed * 48271 % SEEDS
        worth = merit(tree.nodes[end]) + NEAR_TIE * seed / SEEDS
        if best < 0 or worth > most:
            best, most = end, worth
    return best


def path_to(nodes: list[SearchNode], index: int) -> list[tuple[int, int]]:
    path = []
    while index:
        node = nodes[index]
        path.append((node.card, node.target))
        index = node.parent
    return path[::-1]
