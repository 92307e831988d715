"""A kept blunder: find a better way. A try is judged as in the review, by what the player could see."""

from functools import partial

from game.coach.review.report import Outcome
from game.play.profile import Profile
from game.puzzles import kept
from game.puzzles.progress import Grade
from game.puzzles.search import Line
from game.text import sentences
from game.text.words import Words
from game.ui.core.commands import Command, PuzzleCommand
from game.ui.core.intents import OpenPuzzle, Tell
from game.ui.core.message import Message
from game.ui.modes.mode import Reply
from game.ui.modes.puzzle.mode import PuzzleMode, TryState
from game.ui.widgets.components import Panel, button, icon_button, notice
from game.ui.widgets.nodes import Node
from game.ui.work.job import Job, Jobs
from game.worker.requests import JudgeAttempt


class OwnPuzzle(PuzzleMode):
    def __init__(self, profile: Profile, blunder: kept.Kept) -> None:
        super().__init__(blunder.id, blunder.position, blunder.better)
        self._profile, self._kept = profile, blunder
        self._is_faultless = not kept.is_spoilt(profile, blunder)
        self._was_solved = False
        self._outcomes: dict[Line, Outcome] = {
            **{blunder.better[:count]: Outcome.GOING for count in range(len(blunder.better))},
            blunder.better: Outcome.FOUND,
            (): Outcome.GOING,
            (blunder.blunder,): Outcome.WRONG,
        }

    @property
    def _outcome(self) -> Outcome | None:
        return self._outcomes.get(self._played)

    @property
    def _state(self) -> TryState:
        if self._outcome is Outcome.FOUND:
            return TryState.SOLVED
        return TryState.WRONG if self._outcome is Outcome.WRONG else TryState.OPEN

    @property
    def _is_at_end(self) -> bool:
        """The last face-down card is no secret, so a try goes on past it."""
        return self._has_turned and sum(self._start.hidden) > 1

    def _rest_after(self, played: Line) -> Line | None:
        return self._answer[len(played) :] if played == self._answer[: len(played)] else None

    @property
    def _is_spoilt(self) -> bool:
        """Only the judge can tell."""
        return False

    def _note(self, grade: Grade, is_solved: bool = False) -> None:
        """It comes back until it is solved with no help and no wrong try."""
        self._is_faultless &= grade is Grade.CLEAN or self._was_solved
        self._was_solved |= is_solved
        kept.put_back(self._profile, self._kept, is_solved, is_spoilt=not self._is_faultless)

    def jobs(self) -> Jobs:
        if self._outcome is not None:
            return []
        line, (position, blunder, better, *_) = self._played, self._kept
        request = JudgeAttempt(position, blunder, (better,), line)
        return [Job(request, partial(self._take, line))]

    def _take(self, line: Line, outcome: Outcome) -> None:
        self._outcomes[line] = outcome
        self._note_state()

    def title(self, words: Words) -> str:
        return words.own_title

    def _heading(self, words: Words) -> str:
        headings = {
            TryState.OPEN: words.own_goal,
            TryState.WRONG: words.puzzle_failed,
            TryState.SOLVED: words.puzzle_solved,
        }
        return headings[self._state]

    def _remark(self, words: Words) -> str:
        if not self._move_count:
            return words.own_played(move=sentences.move(words, self._start, self._kept.blunder))
        if self._played == (self._kept.blunder,):
            return words.own_again
        if self._outcome is Outcome.FOUND and not self._is_faultless:
            return words.own_returns
        return words.own_outcomes[self._outcome] if self._outcome else words.own_judging

    def _buttons(self, words: Words) -> list[Node]:
        if self._state is TryState.WRONG or (self._is_at_end and self._outcome is Outcome.UNDECIDED):
            return [self._again(words)]
        if self._was_solved:
            return [self._onward(words.puzzle_next, OpenPuzzle())]
        return [self._onward(words.puzzle_skip, Tell(PuzzleCommand.SKIP), primary=False)]

    @property
    def _is_removed(self) -> bool:
        return not kept.is_kept(self._profile, self._start)

    def panel(self, words: Words) -> Panel:
        if not self._is_removed:
            return super().panel(words)
        back = button(words.own_restore, Tell(PuzzleCommand.RESTORE))
        return notice("puzzle", words.own_removed, "", back, self._onward(words.puzzle_next, OpenPuzzle()))

    def _aside(self, words: Words) -> Node:
        return icon_button("trash-2", words.own_forget, Tell(PuzzleCommand.FORGET), id="puzzle-forget")

    def tell(self, command: Command, words: Words) -> Reply:
        match command:
            case PuzzleCommand.SKIP:
                self._note(Grade.SKIPPED)
                return Reply(then=OpenPuzzle())
            case PuzzleCommand.FORGET:
                self._kept = kept.find(self._profile, self._kept.id) or self._kept
                kept.forget(self._profile, self._kept)
                return Reply(message=Message(spoken=words.own_removed))
            case PuzzleCommand.RESTORE:
                kept.write(self._profile, self._kept)
        return Reply()
