"""A lesson on the table: the position that proves its advice, and then its two puzzles."""

from game.play.profile import Profile
from game.puzzles import progress
from game.puzzles.lessons import LessonStep, next_lesson
from game.puzzles.progress import Grade
from game.puzzles.shipped import shipped
from game.rules.moves import Move, parse_line
from game.rules.position import Position
from game.text.words import Words
from game.ui.core.commands import Command, PuzzleCommand
from game.ui.core.intents import OpenPuzzle, Tell
from game.ui.core.spots import Spot
from game.ui.modes.mode import Reply
from game.ui.modes.puzzle.mode import TryState
from game.ui.modes.puzzle.turn_card import ScoredPuzzle, TurnCardPuzzle
from game.ui.table.arrows import Arrow, arrows_along
from game.ui.widgets.components import Panel, button
from game.ui.widgets.nodes import Node


def _title(words: Words, step: LessonStep) -> str:
    return words.lesson_title(number=step.lesson.number, step=step.number + 1, steps=step.lesson.steps)


class LessonExample(TurnCardPuzzle):
    """The right line is drawn from the start, and the tempting move can be tried or watched."""

    def __init__(self, step: LessonStep) -> None:
        lesson = step.lesson
        super().__init__(step.id, Position.parse(lesson.position), tuple(parse_line(lesson.right)))
        self._step, self._theme, self._tempting = step, lesson.theme, Move.parse(lesson.tempting)
        self._was_solved = False

    @property
    def _is_trapped(self) -> bool:
        return self._played == (self._tempting,)

    @property
    def _state(self) -> TryState:
        return TryState.WRONG if self._is_trapped else super()._state

    def _note(self, grade: Grade, is_solved: bool = False) -> None:
        self._was_solved |= is_solved

    def title(self, words: Words) -> str:
        return _title(words, self._step)

    def _heading(self, words: Words) -> str:
        if self._state is TryState.OPEN:
            return words.lesson_names[self._theme]
        return (
            words.lesson_trapped
            if self._is_trapped
            else words.lesson_right
            if self._has_turned
            else words.puzzle_failed
        )

    def _remark(self, words: Words) -> str:
        if self._is_trapped:
            return words.lesson_traps[self._theme]
        if self._state is TryState.OPEN:
            return f"{words.lesson_advice[self._theme]} {words.lesson_tasks[self._theme]}"
        return words.lesson_won if self._has_turned else words.lesson_astray

    def _aside(self, words: Words) -> str:
        return ""

    def arrows(self) -> tuple[Arrow, ...]:
        return arrows_along(self.frame, self._rest_after(self._played) or ())

    def lit(self) -> tuple[Spot, ...]:
        """After the tempting move, the card that is stuck."""
        return (goal,) if self._is_trapped and (goal := self._goal) else super().lit()

    def _listed_line(self, words: Words) -> tuple[Node, ...]:
        return ()

    def _buttons(self, words: Words) -> list[Node]:
        mistake = None if self._is_trapped else Tell(PuzzleCommand.SHOW_MISTAKE)
        if self._state is TryState.WRONG and not self._was_solved:
            onward = self._again(words)
        else:
            following = OpenPuzzle(self._step.following) if self._was_solved else None
            onward = self._onward(words.puzzle_next, following)
        return [button(words.lesson_mistake, mistake, id="lesson-mistake"), onward]

    def panel(self, words: Words) -> Panel:
        return super().panel(words)._replace(kind="proof")

    def tell(self, command: Command, words: Words) -> Reply:
        if command is not PuzzleCommand.SHOW_MISTAKE:
            return Reply()
        self._take_back(self._move_count)
        return self.move(self._tempting, words)._replace(moves=())


class LessonExercise(ScoredPuzzle):
    def __init__(self, profile: Profile, step: LessonStep) -> None:
        super().__init__(profile, shipped()[step.lesson.puzzles[step.number - 1]], step.id)
        self._step = step

    def _note(self, grade: Grade, is_solved: bool = False) -> None:
        super()._note(grade, is_solved)
        lesson, results = self._step.lesson, progress.results(self._profile)
        if is_solved and all(each in results and results[each].is_solved for each in lesson.puzzles):
            progress.finish_lesson(self._profile, lesson.theme.value)

    def title(self, words: Words) -> str:
        return _title(words, self._step)

    def _heading(self, words: Words) -> str:
        is_last = self._has_turned and not self._step.following
        is_finished = is_last and self._step.lesson.theme in progress.finished_lessons(self._profile)
        return words.lesson_finished if is_finished else super()._heading(words)

    def _remark(self, words: Words) -> str:
        theme = self._step.lesson.theme
        if self._has_turned:
            return words.puzzle_ideas[theme]
        return super()._remark(words) if self._move_count else f"{words.lesson_names[theme]}."

    def _buttons(self, words: Words) -> list[Node]:
        if self._state is TryState.WRONG:
            return [self._again(words)]
        label, subject = words.puzzle_next, self._step.following
        if self._was_solved and not subject:
            subject = next_lesson(progress.finished_lessons(self._profile), after=self._step.lesson)
            label = words.lesson_next if subject else words.lesson_to_puzzles
        return [self._onward(label, OpenPuzzle(subject) if self._was_solved else None)]
