"""Every shortest way to turn a card, by the plain rules and with nothing pruned.

A line ends where a card turns, so no face-down card's name has a say.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.position import Position, replay

Line: TypeAlias = tuple[Move, ...]
_Ways: TypeAlias = dict[Position, list[tuple[Position, Move]]]
"""Each position, with every last step by which it is reached soonest."""

FEWEST_MOVES, MOST_MOVES = 2, 8
MOST_POSITIONS = 4000
"""A position that needs a wider search is too hard to be a puzzle."""


class Solutions(NamedTuple):
    lines: list[Line]
    luck: float
    """How often legal moves chosen at random make one of them."""


def shortest_lines(start: Position) -> Solutions | None:
    """None if no card turns within MOST_MOVES, or MOST_POSITIONS do not settle it."""
    ways: _Ways = {start: []}
    level = {start: 1.0}
    for _ in range(MOST_MOVES):
        options = {position: position.moves() for position in level}
        ends = [(at, move) for at, moves in options.items() for move in moves if at.turns_card(move)]
        if ends:
            lines = [(*line, move) for at, move in ends for line in _lines_to(at, ways)]
            return Solutions(lines, sum(level[at] / len(options[at]) for at, _ in ends))
        deeper: dict[Position, float] = {}
        for position, moves in options.items():
            for move in moves:
                after = position.play(move)
                if after in deeper or after not in ways:
                    ways.setdefault(after, []).append((position, move))
                    deeper[after] = deeper.get(after, 0) + level[position] / len(moves)
            if len(ways) > MOST_POSITIONS:
                return None
        level = deeper
    return None


def _lines_to(position: Position, ways: _Ways) -> Iterator[Line]:
    if not ways[position]:
        yield ()
    for before, move in ways[position]:
        yield from ((*line, move) for line in _lines_to(before, ways))


def bases(start: Position, line: Sequence[Move]) -> Counter[Card]:
    """The cards that a line moves, each as often as it does."""
    return Counter(map(Position.base_of, replay(start, line), line))


def is_one_idea(start: Position, lines: Sequence[Line]) -> bool:
    """Do the lines all move the same cards, in whatever order, and turn the same one?"""
    first = bases(start, lines[0]), lines[0][-1].source
    return all((bases(start, line), line[-1].source) == first for line in lines)


def rest_of(start: Position, solution: Line, played: Sequence[Move]) -> Line | None:
    """The moves that finish a puzzle after ``played``, or None if those have spoilt it.

    Every solution moves the same cards, so only those are tried: it is exact, and quick enough for the page.
    """
    if tuple(played) == solution[: len(played)]:
        return solution[len(played) :]
    wanted, moved = bases(start, solution), bases(start, played)
    if not moved <= wanted:
        return None
    end = replay(start, played)[-1]
    return () if end.hidden != start.hidden else _finish(end, wanted - moved)


def _finish(position: Position, left: Counter[Card]) -> Line | None:
    for move in position.moves():
        if left[card := position.base_of(move)]:
            if position.turns_card(move):
                return (move,)
            if rest := _finish(position.play(move), left - Counter([card])):
                return (move, *rest)
    return None
