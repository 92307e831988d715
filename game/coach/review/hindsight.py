"""Where the game was lost as the cards really lay, what would have saved it, and which cards got stuck."""

from collections.abc import Sequence

from game.coach.review.orders import as_moves
from game.coach.review.reasons import reasons_at_start, reasons_for
from game.coach.review.report import Line, Loss
from game.coach.review.verdicts import QUICK, THOROUGH, bisecting, deciding
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Board, Step, Work
from game.solver.search import Verdict
from game.solver.tableau import Tableau


def finding_loss(positions: Sequence[Position], moves: Sequence[Move]) -> Work[Loss | None]:
    """None unless the game is proved lost."""
    bounds = yield from bisecting(positions)
    number = bounds.first_lost
    if number is None:
        return None
    if number == 0:
        return Loss(0, True, reasons=reasons_at_start(positions[0]))
    if not bounds.is_exact:
        return Loss(number, is_exact=False)
    position, losing = positions[number - 1], moves[number - 1]
    rescue = yield from rescuing(position, losing)
    return Loss(number, True, rescue, reasons_for(position, losing, rescue) if rescue else ())


def rescuing(position: Position, losing: Move) -> Work[Line]:
    """The first moves of a win, up to the one that makes the difference, less any that it does not need.

    A winning line often starts with moves that change nothing: after them ``losing`` still loses.
    """
    win = (yield from deciding(position, THOROUGH)).line or ()
    board = Board(position)
    (mistaken,), steps = Tableau(board).follow([losing]), Tableau(board).follow(win)
    count = 1
    while count < len(steps) and not (yield from _settles(board, steps[:count], mistaken)):
        count += 1
    needed = steps[:count]
    for index in reversed(range(len(needed) - 1)):
        fewer = needed[:index] + needed[index + 1 :]
        if line := as_moves(board, fewer):
            is_won = (yield from deciding(replay(position, line)[-1], QUICK)).verdict is Verdict.WON
            if is_won and (yield from _settles(board, fewer, mistaken)):
                needed = fewer
    return as_moves(board, needed) or ()


def is_settled_by(position: Position, losing: Move, line: Line) -> Work[bool]:
    board = Board(position)
    return _settles(board, Tableau(board).follow(line), Tableau(board).follow([losing])[0])


def _settles(board: Board, steps: list[Step], mistaken: Step) -> Work[bool]:
    """After these steps, is the mistaken one impossible, or no longer proved to lose?"""
    line = as_moves(board, [*steps, mistaken])
    if line is None:
        return True
    return (yield from deciding(replay(board.position, line)[-1], QUICK)).verdict is not Verdict.LOST
