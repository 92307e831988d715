"""The last resort: any way at all to turn a card, where the search by value has met none."""

from collections import deque

from game.coach.primitives import key_of
from game.coach.search import Node, path_to
from game.coach.sight import Sight
from game.coach.spread import (
    STATE,
    TURNING,
    UNDER,
    as_moves,
    carry,
    legal_moves,
    pack_of,
    send_safe_cards_up,
    spread_of,
)
from game.rules.moves import Move
from game.solver.board import Board, Work
from game.solver.model import Model

MOST_POSITIONS = 20_000


def dig(sight: Sight) -> Work[tuple[Move, ...] | None]:
    """A plan, or None if there is none, or none within MOST_POSITIONS."""
    if not _might_turn(sight):
        return None
    pack, start = pack_of(sight.variant), spread_of(sight)
    root = start.copy()
    send_safe_cards_up(pack, root)
    # Only the spreads that wait are kept whole.
    trail = [Node([], 0, 0, 0, 0, 0.0)]
    queue = deque([(0, root)])
    seen, outlines = {key_of(root[UNDER : UNDER + pack.size])}, set()
    while queue and len(seen) < MOST_POSITIONS:
        index, parent = queue.popleft()
        if parent[TURNING] >= 0:
            return as_moves(pack, start, path_to(trail, index))
        for card, target in legal_moves(pack, parent):
            spread = parent.copy()
            carry(pack, spread, card, target)
            send_safe_cards_up(pack, spread)
            if (key := key_of(spread[UNDER : UNDER + pack.size])) not in seen:
                seen.add(key)
                # What is new only in which twin a card lies on waits its turn.
                outline = key_of(spread[STATE : STATE + pack.size])
                (queue.append if outline in outlines else queue.appendleft)((len(trail), spread))
                outlines.add(outline)
                trail.append(Node([], index, card, target, 0, 0.0))
        yield 1
    return None


def _might_turn(sight: Sight) -> bool:
    """False only if the solver's model rules it out. Which card lies where cannot matter before one turns."""
    board = Board(sight.filled(sight.unseen()))
    model = Model(board)
    reached = model.reach(board.start, [model.condition(event, 0) for event in range(2 * board.size)])
    return any(reached & board.uncovering[card] for card in range(board.size) if board.is_hidden[card])
