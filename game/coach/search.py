"""The search for plans: runs of moves whose last one turns a card.

Nothing is learned on the way, so a plan is worth what its end is worth just before the card is
seen. The search goes best first by the network's value, which is in log-odds.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from game.coach.features import describe
from game.coach.network import Network, log_odds
from game.coach.primitives import key_of
from game.coach.spread import STATE, TURNING, UNDER, Pack, Spread, carry, legal_moves, send_safe_cards_up

_MOVE_COST = 0.01
"""Of two plans that are nearly as good, the shorter is easier to follow."""
_SHUTTLE_COST = 0.2
NEAR_TIE = 0.15
"""The most that a seed adds to a plan's log-odds: under four points of an even chance."""


class Node(NamedTuple):
    spread: Spread
    parent: int
    card: int
    target: int
    depth: int
    value: float


class Tree(NamedTuple):
    nodes: list[Node]
    open: list[tuple[float, int]]
    """A heap of the nodes to expand."""
    ends: list[int]
    """The nodes that turn a card."""
    seen: set[bytes]
    valued: set[bytes]
    """Spreads told apart only by the cards' states, and not by which twin a card is seated on."""


def plant(pack: Pack, network: Network, spread: Spread) -> Tree:
    root = spread.copy()
    send_safe_cards_up(pack, root)
    is_end = root[TURNING] >= 0
    value = log_odds(network, describe(pack, root), is_end) if is_end else 0.0
    tree = Tree(
        [Node(root, 0, 0, 0, 0, value)],
        [(0.0, 0)],
        [0],
        {key_of(root[UNDER : UNDER + pack.size])},
        {key_of(root[STATE : STATE + pack.size])},
    )
    if is_end:
        tree.open.pop()
    else:
        tree.ends.pop()
    return tree


def grow(pack: Pack, network: Network, tree: Tree) -> None:
    """Expand the most promising node."""
    index = heappop(tree.open)[1]
    parent = tree.nodes[index]
    for card, target in legal_moves(pack, parent.spread):
        spread = parent.spread.copy()
        carry(pack, spread, card, target)
        send_safe_cards_up(pack, spread)
        key = key_of(spread[UNDER : UNDER + pack.size])
        if key in tree.seen:
            continue
        tree.seen.add(key)
        is_end = spread[TURNING] >= 0
        outline = key_of(spread[STATE : STATE + pack.size])
        if is_end or outline not in tree.valued or index == 0:
            tree.valued.add(outline)
            value = log_odds(network, describe(pack, spread), is_end)
        else:
            value = parent.value - _SHUTTLE_COST
        if is_end:
            tree.ends.append(len(tree.nodes))
        else:
            heappush(tree.open, (-value, len(tree.nodes)))
        tree.nodes.append(Node(spread, index, card, target, parent.depth + 1, value))


def is_grown(tree: Tree, effort: int, patience: int) -> bool:
    """With a plan in hand it stops at ``effort`` nodes, and with none at ``patience``."""
    return len(tree.open) == 0 or len(tree.nodes) >= (effort if len(tree.ends) else patience)


def search(pack: Pack, network: Network, spread: Spread, effort: int, patience: int) -> Tree:
    tree = plant(pack, network, spread)
    while not is_grown(tree, effort, patience):
        grow(pack, network, tree)
    return tree


def merit(node: Node) -> float:
    return node.value - _MOVE_COST * node.depth


def best_end(tree: Tree, seed: int) -> int:
    """The first of the best ends. A seed above 0 breaks near ties at random."""
    best, most = -1, 0.0
    for end in tree.ends:
        seed = seed * 48271 % 2147483647
        worth = merit(tree.nodes[end]) + NEAR_TIE * seed / 2147483647
        if best < 0 or worth > most:
            best, most = end, worth
    return best


def path_to(nodes: list[Node], index: int) -> list[tuple[int, int]]:
    path = []
    while index:
        node = nodes[index]
        path.append((node.card, node.target))
        index = node.parent
    return path[::-1]
