"""The kind of a mistake, from how the better line differs. Each test is what its message says."""

from game.coach.review.report import Lesson, Line
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import replay
from game.solver.blind import is_shuttle
from game.solver.board import UP, Board
from game.solver.table import Table


def lesson_of(sight: Sight, move: Move, better: Line) -> Lesson | None:
    position = sight.filled(sight.unseen())
    board = Board(position)
    (card, host), steps = Table(board).follow([move])[0], Table(board).follow(better)
    before_each = list(zip(replay(position, better), better, strict=False))
    if host == UP:
        # The better line leaves the card on the table, or first puts another on it.
        return Lesson.PATIENCE if (card, UP) not in steps or any(to == card for _, to in steps) else None
    if host == board.floor and any(to == board.floor and other != card for other, to in steps):
        return Lesson.KINGS
    if len(better) == 1 and sight.turns_card(better[0]) and not sight.turns_card(move):
        return Lesson.TURNING
    passengers = Table(board).passengers(card)
    if any(other in passengers or (to != UP and to in passengers) for other, to in steps):
        return Lesson.PASSENGERS
    if host != board.floor and any(
        (other, to) == (host, UP) or (to == host and other != card) for other, to in steps
    ):
        return Lesson.COVERING
    if any(is_shuttle(*each) for each in before_each):
        return Lesson.TWINS
    if host != board.floor and any(to == board.floor for _, to in steps):
        return Lesson.KINGS
    return None
