"""The kind of a mistake, from how the better line differs. Each test is what its message says."""

from game.coach.review.report import Lesson, Line
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import replay
from game.solver.blind import is_shuttle
from game.solver.board import UP, Board
from game.solver.tableau import Tableau

_SHORT = 3
"""In a line so short, a swap at its start is its point."""


def lesson_of(sight: Sight, move: Move, better: Line) -> Lesson | None:
    position = sight.filled(sight.unseen())
    board = Board(position)
    (card, host), steps = Tableau(board).follow([move])[0], Tableau(board).follow(better)
    if not steps:
        return None
    if 1 < len(better) <= _SHORT and is_shuttle(position, better[0]):
        return Lesson.TWINS
    if host == UP:
        # The better line leaves the card on the table, or first puts another on it.
        return Lesson.PATIENCE if (card, UP) not in steps or any(to == card for _, to in steps) else None
    if card in Tableau(board).passengers(steps[0][0]):
        return Lesson.PASSENGERS
    if len(better) == 1 and sight.turns_card(better[0]) and not sight.turns_card(move):
        return Lesson.TURNING
    if steps[-1][1] == board.floor and steps[-1][0] != card:
        return Lesson.KINGS
    if host != board.floor and any(
        (other, to) == (host, UP) or (to == host and other != card) for other, to in steps
    ):
        return Lesson.COVERING
    passengers = Tableau(board).passengers(card)
    if any(other in passengers or (to != UP and to in passengers) for other, to in steps):
        return Lesson.PASSENGERS
    if any(is_shuttle(*each) for each in zip(replay(position, better), better, strict=False)):
        return Lesson.TWINS
    return Lesson.KINGS if any(to == board.floor and other != card for other, to in steps) else None
