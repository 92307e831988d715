"""The same moves in another order: whether a move fits into a plan, and which moves another needs."""

from game.coach.sight import Line, Sight
from game.rules.moves import Move
from game.rules.position import replay
from game.solver.board import Board, Step
from game.solver.tableau import Tableau


def as_moves(board: Board, steps: list[Step]) -> Line | None:
    """None if they cannot all be made."""
    table, line = Tableau(board), []
    for card, host in steps:
        if table.is_up[card] or not table.can_step(card, host):
            return None
        line.append(table.move_of(card, host))
        table.step(card, host)
    return tuple(line)


def _ends_alike(board: Board, steps: list[Step], plan: Line) -> bool:
    line = as_moves(board, steps)
    ends = (sorted(replay(board.position, each)[-1].columns) for each in (line or (), plan))
    return line is not None and next(ends) == next(ends)


def is_in_plan(sight: Sight, move: Move, plan: Line) -> bool:
    """Is it a move of the plan that may as well come first?"""
    board = Board(sight.filled(sight.unseen()))
    (made,), steps = Tableau(board).follow([move]), Tableau(board).follow(plan)
    if made not in steps:
        return False
    steps.remove(made)
    return _ends_alike(board, [made, *steps], plan)


def needed_for(sight: Sight, plan: Line, index: int) -> Line:
    """One move of the plan, after just those that it needs. The rest of the plan can follow."""
    board = Board(sight.filled(sight.unseen()))
    steps = Tableau(board).follow(plan)
    if index == len(steps) - 1:
        return plan  # Its last move turns a card, so the others are meant to come first.
    needed, rest = steps[: index + 1], steps[index + 1 :]
    for earlier in reversed(range(index)):
        fewer, later = needed[:earlier] + needed[earlier + 1 :], [needed[earlier], *rest]
        if _ends_alike(board, fewer + later, plan):
            needed, rest = fewer, later
    return as_moves(board, needed) or plan
