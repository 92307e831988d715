"""Turn a card in so many moves. A try runs its whole length, so that no move is given away by a refusal."""

from game.play.profile import Profile
from game.puzzles import progress
from game.puzzles.choosing import Wish
from game.puzzles.progress import Grade
from game.puzzles.search import Line, rest_of
from game.puzzles.shipped import Puzzle
from game.rules.position import Position
from game.text.words import Words
from game.ui.core.commands import Command, PuzzleCommand
from game.ui.core.intents import OpenPuzzle, Tell
from game.ui.modes.mode import Reply
from game.ui.modes.puzzle.mode import PuzzleMode, TryState
from game.ui.widgets.nodes import Node, el


class TurnCardPuzzle(PuzzleMode):
    def __init__(self, puzzle_id: str, start: Position, answer: Line) -> None:
        super().__init__(puzzle_id, start, answer)
        self._rests: dict[Line, Line | None] = {}

    @property
    def _state(self) -> TryState:
        if self._has_turned:
            return TryState.SOLVED
        return TryState.OPEN if self._moves_left and self.frame.position.moves() else TryState.WRONG

    @property
    def _moves_left(self) -> int:
        return len(self._answer) - self._move_count

    def _rest_after(self, played: Line) -> Line | None:
        if played not in self._rests:
            self._rests[played] = rest_of(self._start, self._answer, played)
        return self._rests[played]

    def _heading(self, words: Words) -> str:
        if self._state is TryState.OPEN:
            return words.puzzle_goal(count=len(self._answer))
        return words.puzzle_solved if self._has_turned else words.puzzle_failed

    def _remark(self, words: Words) -> str:
        if self._state is TryState.WRONG:
            return words.puzzle_no_move if self._moves_left else words.puzzle_spent
        return self._news_midway(words) if self._move_count else words.puzzle_any_card

    def _news_midway(self, words: Words) -> str:
        return words.puzzle_left(count=self._moves_left)

    def _aside(self, words: Words) -> Node | str:
        pips = (el("i", data_used=index < self._move_count) for index in range(len(self._answer)))
        return el("span", *pips, class_="pips", aria_hidden="true")


class ScoredPuzzle(TurnCardPuzzle):
    """A shipped puzzle, whose result is kept."""

    def __init__(self, profile: Profile, puzzle: Puzzle, linked_id: str) -> None:
        super().__init__(linked_id, puzzle.position(), puzzle.line())
        self._profile, self._puzzle = profile, puzzle
        self._was_solved = False
        self._is_faultless = puzzle.id not in progress.results(profile)

    def _note(self, grade: Grade, is_solved: bool = False) -> None:
        self._is_faultless &= grade is Grade.CLEAN and not self._was_solved
        self._was_solved |= is_solved
        progress.record(self._profile, self._puzzle.id, grade, is_solved)

    def _heading(self, words: Words) -> str:
        return words.puzzle_clean if self._has_turned and self._is_faultless else super()._heading(words)


class ShippedPuzzle(ScoredPuzzle):
    def __init__(self, profile: Profile, puzzle: Puzzle, group: str | None = None) -> None:
        """The next puzzle will be of the same ``group``."""
        super().__init__(profile, puzzle, puzzle.id)
        self._next = OpenPuzzle(Wish(group, after=puzzle.id))

    def title(self, words: Words) -> str:
        return words.puzzle_title(number=self._puzzle.id)

    def _remark(self, words: Words) -> str:
        """The theme would give the idea away, so it comes last."""
        return words.puzzle_ideas[self._puzzle.theme] if self._has_turned else super()._remark(words)

    def _buttons(self, words: Words) -> list[Node]:
        if self._state is TryState.WRONG:
            return [self._again(words)]
        if self._was_solved:
            return [self._onward(words.puzzle_next, self._next)]
        return [self._onward(words.puzzle_skip, Tell(PuzzleCommand.SKIP), primary=False)]

    def tell(self, command: Command, words: Words) -> Reply:
        if command is not PuzzleCommand.SKIP:
            return Reply()
        self._note(Grade.SKIPPED)
        return Reply(then=self._next)
