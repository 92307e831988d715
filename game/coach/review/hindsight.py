"""Where the game was lost as the cards really lay, and what would have saved it."""

from collections.abc import Sequence

from game.coach.review.deadlock import deadlock_of
from game.coach.review.judge import Judge
from game.coach.review.orders import as_moves
from game.coach.review.report import Loss
from game.coach.review.verdicts import QUICK, deciding, winning_line
from game.coach.sight import Line
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.bisection import narrow
from game.solver.board import Board, Step, Work
from game.solver.hints import Known
from game.solver.search import Verdict
from game.solver.tableau import Tableau

_KNOWN: dict[Verdict, Known] = {Verdict.WON: "won", Verdict.LOST: "lost", Verdict.UNKNOWN: "unknown"}


def finding_loss(judge: Judge, positions: Sequence[Position]) -> Work[Loss | None]:
    """None unless the game is proved lost."""
    verdicts: list[Known | None] = [None] * len(positions)
    while (bounds := narrow(verdicts)).next_question is not None:
        verdicts[bounds.next_question] = _KNOWN[(yield from judge.verdict(positions[bounds.next_question]))]
    if bounds.first_lost == 0:
        return Loss(0, True, deadlock_of(positions[0]))
    return None if bounds.first_lost is None else Loss(bounds.first_lost, bounds.is_exact)


def rescuing(position: Position, losing: Move) -> Work[Line]:
    """The first moves of a win, up to the one that makes the difference, less any that it does not need.

    A winning line often starts with moves that change nothing: after them ``losing`` still loses.
    """
    win = yield from winning_line(position)
    board = Board(position)
    (mistaken,), steps = Tableau(board).follow([losing]), Tableau(board).follow(win)
    count = 1
    while count < len(steps) and not (yield from _settles(board, steps[:count], mistaken)):
        count += 1
    needed = steps[:count]
    for index in reversed(range(len(needed) - 1)):
        fewer = needed[:index] + needed[index + 1 :]
        if line := as_moves(board, fewer):
            is_won = (yield from deciding(replay(position, line)[-1], QUICK)) is Verdict.WON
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
    return (yield from deciding(replay(board.position, line)[-1], QUICK)) is not Verdict.LOST
