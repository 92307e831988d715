"""The last resort: any way at all to turn a card, where the search by value has met none."""

from collections import deque

from game.coach.search import SearchNode, after, layout_key, outline_key, path_to
from game.coach.sight import Sight
from game.coach.spread import TURNING, as_moves, legal_moves, pack_of, send_safe_cards_up, spread_of
from game.rules.moves import Move
from game.solver.board import Board, Work
from game.solver.model import Model

MOST_POSITIONS = 20_000
_MOST_FOR_PROOF = 2000


def dig(sight: Sight) -> Work[tuple[Move, ...] | None]:
    """A plan, or None if there is none, or none within MOST_POSITIONS."""
    if not might_turn(sight):
        return None
    return (yield from _digging(sight, MOST_POSITIONS)) or None


def can_turn(sight: Sight) -> Work[bool | None]:
    """Can another card ever be turned? None if a short search does not tell."""
    plan = yield from _digging(sight, _MOST_FOR_PROOF)
    return None if plan is None else bool(plan)


def _digging(sight: Sight, most_positions: int) -> Work[tuple[Move, ...] | None]:
    """An empty plan once every position has been tried, and None if there are too many."""
    pack, start = pack_of(sight.variant), spread_of(sight)
    root = start.copy()
    send_safe_cards_up(pack, root)
    if root[TURNING] >= 0:
        return as_moves(pack, start, [])
    # To spare memory, a spread is kept only while it waits.
    trail = [SearchNode([], 0, 0, 0, 0.0, 0.0, 0.0)]
    fresh, repeats = deque([(0, root)]), deque[tuple[int, list[int]]]()
    seen, outlines = {layout_key(pack, root)}, {outline_key(pack, root)}
    while (fresh or repeats) and len(seen) < most_positions:
        index, parent = (fresh or repeats).popleft()
        for card, target in legal_moves(pack, parent):
            spread = after(pack, parent, card, target)
            if (key := layout_key(pack, spread)) in seen:
                continue
            seen.add(key)
            trail.append(SearchNode([], index, card, target, 0.0, 0.0, 0.0))
            if spread[TURNING] >= 0:
                return as_moves(pack, start, path_to(trail, len(trail) - 1))
            outline = outline_key(pack, spread)
            (repeats if outline in outlines else fresh).append((len(trail) - 1, spread))
            outlines.add(outline)
        yield 1
    return None if fresh or repeats else ()


def might_turn(sight: Sight) -> bool:
    """False only if the solver's model rules it out. Which card lies where cannot matter before one turns."""
    board = Board(sight.filled(sight.unseen()))
    model = Model(board)
    reached = model.reach(board.start, [model.condition(event, 0) for event in range(2 * board.size)])
    return any(reached & board.uncovering[card] for card in range(board.size) if board.is_hidden[card])
