"""Is a position stuck? For those with too many idle moves for the page's own search."""

from game.rules.position import Position
from game.solver.dead_end import is_proved_stuck
from game.worker.jobs import Run, quietly


def run(position: str) -> Run:
    return (yield from quietly(is_proved_stuck(Position.parse(position))))
