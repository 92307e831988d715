"""A kept blunder: find a better way. A try is judged as in the review, by what the player could see."""

from enum import Enum, auto
from functools import partial

from game.coach.review.report import Label, Outcome
from game.play.profile import Profile
from game.puzzles import kept
from game.puzzles.progress import Grade
from game.puzzles.search import Line
from game.rules.moves import line_text
from game.text import sentences
from game.text.words import Words
from game.ui.intents import Enter, Tell
from game.ui.job import Job
from game.ui.mode import Reply
from game.ui.modes.puzzle.trying import Standing, Trying
from game.ui.names import ModeName
from game.ui.nodes import Node
from game.ui.widgets import icon_button


class Command(Enum):
    SKIP = auto()
    FORGET = auto()


class Own(Trying):
    def __init__(self, profile: Profile, blunder: kept.Kept) -> None:
        super().__init__(blunder.id, blunder.position, blunder.better)
        self._profile, self._kept = profile, blunder
        self._is_faultless = True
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
    def _standing(self) -> Standing:
        if self._outcome is Outcome.FOUND:
            return Standing.SOLVED
        return Standing.WRONG if self._outcome is Outcome.WRONG else Standing.OPEN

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
        kept.put_back(self._profile, self._kept, is_solved and self._is_faultless)

    def jobs(self) -> list[Job]:
        if self._outcome is not None:
            return []
        line, (position, blunder, better, *_) = self._played, self._kept
        details: dict[str, object] = {
            "position": str(position),
            "move": str(blunder),
            "label": Label.BLUNDER,
            "better": line_text(better),
            "line": line_text(line),
        }
        return [Job("attempt", (position, line), details.copy, partial(self._hear, line))]

    def _hear(self, line: Line, outcome: str | None) -> None:
        self._outcomes[line] = Outcome(outcome or Outcome.UNDECIDED)
        self._note_standing()

    def title(self, words: Words) -> str:
        return words.own_title

    def _heading(self, words: Words) -> str:
        headings = {
            Standing.OPEN: words.own_goal,
            Standing.WRONG: words.puzzle_failed,
            Standing.SOLVED: words.puzzle_solved,
        }
        return headings[self._standing]

    def _remark(self, words: Words) -> str:
        if not self._cursor:
            return words.own_played(move=sentences.move(words, self._start, self._kept.blunder))
        if self._played == (self._kept.blunder,):
            return words.own_again
        if self._outcome is Outcome.FOUND and not self._is_faultless:
            return words.own_returns
        return words.own_outcomes[self._outcome] if self._outcome else words.own_judging

    def _buttons(self, words: Words) -> list[Node]:
        if self._standing is Standing.WRONG or (self._is_at_end and self._outcome is Outcome.UNDECIDED):
            return [self._again(words)]
        if self._was_solved:
            return [self._onward(words.puzzle_next, Enter(ModeName.PUZZLE))]
        return [self._onward(words.puzzle_skip, Tell(Command.SKIP), primary=False)]

    def _aside(self, words: Words) -> Node:
        return icon_button("trash-2", words.own_forget, Tell(Command.FORGET), id="puzzle-forget")

    def tell(self, command: object, words: Words) -> Reply:
        if command is Command.SKIP:
            self._note(Grade.SKIPPED)
        elif command is Command.FORGET:
            kept.forget(self._profile, self._kept)
        return Reply(then=Enter(ModeName.PUZZLE) if isinstance(command, Command) else None)
