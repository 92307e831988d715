"""Which puzzle comes next: one as long as the player's results say that they can manage."""

from typing import NamedTuple

from game.puzzles.lessons import LESSONS
from game.puzzles.progress import Grade, PuzzleResult
from game.puzzles.search import FEWEST_MOVES, MOST_MOVES
from game.puzzles.shipped import Puzzle, shipped
from game.rules.variants import DEFAULT_VARIANT

_STEPS = {Grade.CLEAN: 2, Grade.RETRIED: 0, Grade.HELPED: -3, Grade.SKIPPED: -3}
_STEPS_A_MOVE = 6
"""So three clean solvings make the puzzles a move longer, and two that needed help a move shorter."""
_RECENT = 3
_CHOSEN_LENGTHS = {"short": 2, "middling": 4, "long": 7}


class Wish(NamedTuple):
    group: str | None = None
    """A theme or a variant."""
    after: str = "0"
    """The id of the puzzle just met."""


def fitting_length(results: dict[str, PuzzleResult]) -> int:
    """A puzzle well below the player's length proves no skill, and one well above it no lack of skill."""
    puzzles, steps = shipped(), 0
    for puzzle_id, result in results.items():
        if puzzle_id in puzzles:
            step, ahead = _STEPS[result.grade], puzzles[puzzle_id].length - _length(steps)
            if ahead >= -1 if step > 0 else ahead <= 1:
                steps = min(max(steps + step, 0), (MOST_MOVES - FEWEST_MOVES + 1) * _STEPS_A_MOVE - 1)
    return _length(steps)


def _length(steps: int) -> int:
    return FEWEST_MOVES + steps // _STEPS_A_MOVE


def in_group(puzzle: Puzzle, group: str | None) -> bool:
    """Other rules come only to a player who has chosen that variant."""
    return group == puzzle.variant or (puzzle.variant == DEFAULT_VARIANT and group in (None, puzzle.theme))


def next_puzzle(results: dict[str, PuzzleResult], wish: Wish, chosen_length: str = "fitting") -> Puzzle:
    """Fresh ones come before the skipped. Once all are solved, they come round in order."""
    length, puzzles = _CHOSEN_LENGTHS.get(chosen_length) or fitting_length(results), shipped()
    recent = [puzzles[each].theme for each in list(results)[-_RECENT:] if each in puzzles]
    in_lessons = {puzzle_id for lesson in LESSONS.values() for puzzle_id in lesson.puzzles}

    def cost(puzzle: Puzzle) -> tuple[int, ...]:
        result = results.get(puzzle.id)
        if result and result.is_solved:
            return 2, (int(puzzle.id) - int(wish.after)) % len(puzzles)
        if result and result.grade is Grade.SKIPPED:
            return 1, result.at
        return (
            0,
            puzzle.id in in_lessons,
            abs(puzzle.length - length),
            result is None,
            puzzle.theme in recent,
            len(puzzle.played),  # Early in a game the columns are short, and easy to read.
        )

    fitting = (each for each in puzzles.values() if in_group(each, wish.group) and each.id != wish.after)
    return min(fitting, key=cost)
