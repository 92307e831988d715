"""The last resort: any way at all to turn a card, where the search by value has met none."""

from collections import deque

from game.coach.search import SearchNode, after, layout_key, outline_key, path_to
from game.coach.sight import Sight
from game.coach.spread import TURNING, as_moves, legal_moves, pack_of, send_safe_cards_up, spread_of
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
    # To spare memory, a spread is kept only while it waits.
    trail = [SearchNode([], 0, 0, 0, 0.0, 0.0, 0.0)]
    fresh, repeats = deque([(0, root)]), deque[tuple[int, list[int]]]()
    seen, outlines = {layout_key(pack, root)}, {outline_key(pack, root)}
    while (fresh or repeats) and len(seen) < MOST_POSITIONS:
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
    return None


def _might_turn(sight: Sight) -> bool:
    """False only if the solver's model rules it out. Which card lies where cannot matter before one turns."""
    board = Board(sight.filled(sight.unseen()))
    model = Model(board)
    reached = model.reach(board.start, [model.condition(event, 0) for event in range(2 * board.size)])
    return any(reached & board.uncovering[card] for card in range(board.size) if board.is_hidden[card])
