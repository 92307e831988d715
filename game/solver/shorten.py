"""Shortens the win that the search found into a line that a player can follow."""

from collections.abc import Iterable, Iterator

from game.rules.finish import finishing_line, safe_move
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.board import UP, Board, Step, Work
from game.solver.tableau import Tableau


def shorten(board: Board, steps: list[Step]) -> Work[list[Move]]:
    """Drop the needless moves, send safe cards up at once, and end with the auto-finish."""
    while len(shorter := (yield from _drop_needless(board, steps))) < len(steps):
        steps = shorter
    return (yield from _as_line(board, shorter))


def _drop_needless(board: Board, steps: list[Step]) -> Work[list[Step]]:
    table = Tableau(board)
    while len(table.steps) < len(steps):
        rest = steps[len(table.steps) :]
        for edited in _edits(rest):
            yield 1
            trial = table.branch()
            if _play_out(trial, edited):
                steps = trial.steps
                break
        else:
            table.step(*rest[0])
    return steps


def _edits(steps: list[Step]) -> Iterator[list[Step]]:
    """Ways to save the first step: leave it out, or go straight to where the card is moved next."""
    (card, host), *rest = steps
    if host != UP:
        yield rest
        index, (_, next_host) = next((index, step) for index, step in enumerate(rest) if step[0] == card)
        if next_host != UP:
            yield [(card, next_host), *rest[:index], *rest[index + 1 :]]


def _play_out(table: Tableau, steps: Iterable[Step]) -> bool:
    """Make the steps in order, putting off those that cannot be made yet. Tell whether that wins."""
    hosts, is_up, can_step = table.board.hosts, table.is_up, table.can_step
    while True:
        made = len(table.steps)
        put_off = []
        for step in steps:
            card, host = step
            if is_up[card]:
                continue
            if can_step(card, host):
                table.step(card, host)
                continue
            for twin in hosts[card] if host != UP else ():
                if can_step(card, twin):
                    table.step(card, twin)
                    break
            else:
                put_off.append(step)
        if len(table.steps) == made:
            return all(is_up)
        steps = put_off


def _as_line(board: Board, steps: list[Step]) -> Work[list[Move]]:
    table = Tableau(board)
    position = board.position
    line: list[Move] = []
    remaining = iter(steps)
    while not position.is_won:
        yield 1
        if (finish := finishing_line(position)) is not None:
            return line + finish
        # No later step lands on a safe card, so the rest of the steps stay legal without it.
        move = safe_move(position) or table.move_of(*next(s for s in remaining if not table.is_up[s[0]]))
        table.follow([move])
        position = position.play(move)
        line.append(move)
    return line


def without_loops(start: Position, line: Iterable[Move]) -> Work[tuple[Move, ...]]:
    """Replay a line through the rules, cutting out what leads back to an earlier position. It must win."""
    positions = {start: None}
    kept: list[Move] = []
    position = start
    for move in line:
        position = position.play(move)
        if position in positions:
            while next(reversed(positions)) != position:
                positions.popitem()
                kept.pop()
        else:
            positions[position] = None
            kept.append(move)
    yield 1
    if not position.is_won:
        raise AssertionError(f"the solver's line does not win {start}")
    return tuple(kept)
