"""Proving a position stuck where its shuttles are too many to try: by events instead of positions."""

from game.rules.position import Position
from game.rules.stuck import ProgressSearch
from game.solver.board import Board, Work
from game.solver.knots import proved_knot
from game.solver.model import Model, holds_for

MOST_POSITIONS = 200_000
_MOST_EVENT_SETS = 50_000
_FIRST_LOOK = 200


def is_proved_stuck(position: Position) -> Work[bool]:
    search = ProgressSearch(position, MOST_POSITIONS)
    is_over = search.advance(_FIRST_LOOK)
    if not is_over and holds_for(position.variant) and (yield from model_allows_no_progress(position)):
        return True
    while not search.advance(10):
        yield 10
    return search.is_stuck


def model_allows_no_progress(position: Position) -> Work[bool]:
    """The model allows every real game, so what it cannot do no player can.

    It stops short of any event that turns a card, so no face-down card's name decides the answer.
    """
    board = Board(position)
    model = Model(board)
    conditions = [model.condition(event, 0) for event in range(2 * board.size)]
    seen, waiting = {board.start}, [board.start]
    while waiting:
        yield 1
        done = waiting.pop()
        for event, condition in enumerate(conditions):
            after = done | 1 << event
            if after in seen or not condition.holds(done) or model.obstacles(event, done):
                continue
            if proved_knot(board, event, done):
                continue
            if event >= board.size or board.is_hidden[board.under[event]] or len(seen) > _MOST_EVENT_SETS:
                return False
            seen.add(after)
            waiting.append(after)
    return not position.is_won
