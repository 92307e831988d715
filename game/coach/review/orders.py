"""The same moves in another order: whether a move fits into a plan, and where the two part."""

from game.coach.review.report import Line
from game.coach.sight import Sight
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


def sharpened(sight: Sight, move: Move, plan: Line) -> Line:
    """The first move of the plan that ``move`` rules out, after just those that it needs.

    The rest of the plan can follow, so nothing is lost. If ``move`` rules out none, it is the whole plan.
    """
    board = Board(sight.filled(sight.unseen()))
    (made,), steps = Tableau(board).follow([move]), Tableau(board).follow(plan)

    def is_ruled_out(some: list[Step]) -> bool:
        return as_moves(board, [made, *(step for step in some if step != made)]) is None

    count = next((count for count in range(1, len(steps) + 1) if is_ruled_out(steps[:count])), None)
    if count is None:
        return plan
    needed, rest = steps[:count], steps[count:]
    for index in reversed(range(count - 1)):
        fewer, later = needed[:index] + needed[index + 1 :], [needed[index], *rest]
        if is_ruled_out(fewer) and _ends_alike(board, fewer + later, plan):
            needed, rest = fewer, later
    return as_moves(board, needed) or plan
