"""Finds candidates for puzzles in the simple player's games, and chooses those to ship."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.puzzles.search import FEWEST_MOVES, Solutions, bases, is_one_idea, shortest_lines
from game.puzzles.shipped import Puzzle
from game.puzzles.themes import theme_of
from game.rules.cards import Card
from game.rules.deals import deal
from game.rules.moves import FOUNDATION, Move, line_text
from game.rules.position import Position
from game.solver.blind import best_visible_move


class Candidate(NamedTuple):
    puzzle: Puzzle
    """It has no id yet."""
    luck: float


def candidates_of(variant: str, number: int) -> list[Candidate]:
    """Those in the simple player's game of a deal."""
    position, played = deal(number, variant), list[Move]()
    candidates, unsettled = [], None
    while any(position.hidden):
        # A search that has failed is slow, and seldom succeeds before the next card turns.
        solutions = shortest_lines(position) if position.hidden != unsettled else None
        if solutions is None:
            unsettled = position.hidden
        elif _is_worth_solving(position, solutions):
            theme, line = theme_of(position, solutions.lines), line_text(solutions.lines[0])
            candidates.append(
                Candidate(Puzzle("", variant, number, theme, line_text(played), line), solutions.luck)
            )
        if (move := best_visible_move(position)) is None:
            break
        position = position.play(move)
        played.append(move)
    return candidates


def _is_worth_solving(position: Position, solutions: Solutions) -> bool:
    """There are wrong moves to make, from the first on, and it is more than sending cards up."""
    lines, length = solutions.lines, len(solutions.lines[0])
    real_moves = {move for move in position.moves() if not position.is_idle(move)}
    return (
        length >= FEWEST_MOVES
        and solutions.luck <= 0.3 / length
        and bool(real_moves - {line[0] for line in lines})
        and 2 * sum(move.target == FOUNDATION for move in lines[0]) <= length
        and is_one_idea(position, lines)
    )


def choose(
    candidates: Iterable[Candidate], wanted: dict[int, int], earlier: Sequence[Puzzle]
) -> list[Puzzle]:
    """Fill up ``earlier`` to the ``wanted`` count of each length: themes in turn, the least lucky first.

    No two are of one deal, or move the same cards. The longest are the rarest, and so choose first.
    """
    ranked = [each.puzzle for each in sorted(candidates, key=lambda each: (round(each.luck, 9), each.puzzle))]
    chosen, deals, ideas = [], {puzzle.deal for puzzle in earlier}, set(map(_idea, earlier))
    for length in sorted(wanted, reverse=True):
        fitting = [puzzle for puzzle in ranked if puzzle.length == length]
        themes = Counter(puzzle.theme for puzzle in earlier if puzzle.length == length)
        while fitting and themes.total() < wanted[length]:
            puzzle = min(fitting, key=lambda puzzle: themes[puzzle.theme])
            fitting.remove(puzzle)
            if puzzle.deal not in deals and (idea := _idea(puzzle)) not in ideas:
                chosen.append(puzzle)
                deals.add(puzzle.deal)
                ideas.add(idea)
                themes[puzzle.theme] += 1
    return chosen


def _idea(puzzle: Puzzle) -> tuple[Card, ...]:
    return tuple(sorted(bases(puzzle.position(), puzzle.line()).elements()))


def fault_of(puzzle: Puzzle) -> str | None:
    """What keeps it from being a puzzle, if anything does."""
    try:
        position, line = puzzle.position(), puzzle.line()
    except ValueError as error:
        return str(error)
    solutions = shortest_lines(position)
    if solutions is None or line not in solutions.lines:
        return "its line is not a shortest way to turn a card"
    if not is_one_idea(position, solutions.lines):
        return "its shortest solutions move different cards"
    if (theme := theme_of(position, solutions.lines)) is not puzzle.theme:
        return f"its theme is {theme}"
    return None
