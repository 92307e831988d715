"""What every puzzle shares: a try that can be taken back, and help in steps."""

from abc import abstractmethod
from enum import Enum, IntEnum, auto

from game.play.frame import Frame
from game.play.links import Opening
from game.play.move_tree import MoveTree, Step
from game.puzzles.progress import Grade
from game.puzzles.search import Line
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position, replay
from game.text import sentences
from game.text.words import Words
from game.ui.core.icons import Icon
from game.ui.core.intents import Act, Intent
from game.ui.core.message import Message, Priority
from game.ui.core.names import Action, Cue, ModeName
from game.ui.core.spots import Spot
from game.ui.modes.mode import Mode, Reply
from game.ui.table.arrows import Arrow, arrows_along
from game.ui.widgets.components import Panel, button, headline
from game.ui.widgets.nodes import Node, el

_MOST_ARROWS = 2
"""More would cross, and point at cards that will have moved by then."""


class HelpStep(IntEnum):
    NONE = auto()
    GOAL = auto()
    MOVE = auto()
    LINE = auto()


class TryState(Enum):
    OPEN = auto()
    WRONG = auto()
    SOLVED = auto()


class PuzzleMode(Mode):
    name = ModeName.PUZZLE

    def __init__(self, puzzle_id: str, start: Position, answer: Line) -> None:
        self._id, self._start, self._answer = puzzle_id, start, answer
        self._tree = MoveTree(start)
        self._help = HelpStep.NONE
        self._hinted: Line | None = None
        """The try after which one move was shown."""
        self._has_gone_back = False

    # What each kind of puzzle decides

    @property
    @abstractmethod
    def _state(self) -> TryState: ...

    @abstractmethod
    def _rest_after(self, played: Line) -> Line | None:
        """The moves that are known to finish the puzzle."""

    @abstractmethod
    def _heading(self, words: Words) -> str: ...

    @abstractmethod
    def _remark(self, words: Words) -> str: ...

    @abstractmethod
    def _buttons(self, words: Words) -> list[Node]: ...

    def _aside(self, words: Words) -> Node | str:
        return ""

    def _note(self, grade: Grade, is_solved: bool = False) -> None:
        """Keep what the puzzle has cost so far."""

    # What it shows

    @property
    def opening(self) -> Opening:
        return Opening(self._start)

    @property
    def frame(self) -> Frame:
        return self._tree.frame

    def line(self) -> list[Move]:
        return self._tree.line()

    def fragment(self) -> str:
        return f"#puzzle={self._id}"

    @property
    def _move_count(self) -> int:
        return self.frame.move_count

    @property
    def _played(self) -> Line:
        return tuple(self.line())

    @property
    def _has_turned(self) -> bool:
        return self.frame.position.hidden != self._start.hidden

    @property
    def _is_at_end(self) -> bool:
        """Has the try gone as far as it may?"""
        return self._has_turned

    @property
    def _shown(self) -> Line:
        """The moves that help gives away from here."""
        if self._help is HelpStep.LINE:
            return self._rest_after(self._played) or ()
        return (self._rest_after(self._played) or ())[:1] if self._hinted == self._played else ()

    @property
    def _goal(self) -> Spot | None:
        """The card that lies on the one to turn."""
        along = zip(replay(self._start, self._answer), self._answer, strict=False)
        column = next((move.source for position, move in along if position.turns_card(move)), None)
        return None if column is None else Spot(column, self._start.hidden[column])

    def lit(self) -> tuple[Spot, ...]:
        is_wanted = self._help > HelpStep.NONE and self._state is TryState.OPEN and not self._has_turned
        return (goal,) if is_wanted and not self._shown and (goal := self._goal) else ()

    def arrows(self) -> tuple[Arrow, ...]:
        return arrows_along(self.frame, self._shown[:_MOST_ARROWS])

    def caption(self, words: Words) -> Message:
        """The panel is not read out as it changes, so the caption speaks for it."""
        icon: Icon | None = "lightbulb" if self._shown else None
        return Message(self._advice(words), Priority.CAPTION, spoken=self._news(words), icon=icon)

    def _advice(self, words: Words) -> str:
        position = self.frame.position
        if shown := self._shown:
            move = sentences.capitalised(sentences.move(words, position, shown[0]))
            return f"{move}.\n{words.help_more_play if self._help is HelpStep.LINE else words.help_more_line}"
        for pile, depth in self.lit() if self._state is TryState.OPEN else ():
            goal = words.help_goal(card=position.columns[pile][depth], column=pile + 1)
            return f"{goal}\n{words.help_more_move}" if self._help is HelpStep.GOAL else goal
        return ""

    def _news(self, words: Words) -> str:
        if not self._move_count:
            last = f"{self.title(words)}."
        elif self._has_gone_back:
            last = words.action_announcements["undo"]
        else:
            last = sentences.move_made(words, replay(self._start, self._played)[-2], self._played[-1])
        if self._move_count and self._state is TryState.OPEN:
            return f"{last} {self._news_midway(words)}"
        return sentences.joined(last, self._heading(words), self._remark(words))

    def _news_midway(self, words: Words) -> str:
        return self._remark(words)

    def panel(self, words: Words) -> Panel:
        heading, aside = self._heading(words), self._aside(words)
        match self._state:
            case TryState.SOLVED:
                top = headline(heading, "circle-check", aside, "good")
            case TryState.WRONG:
                top = headline(heading, "circle-x", aside, "danger")
            case TryState.OPEN:
                top = headline(heading, "puzzle", aside)
        parts = self._listed_line(words) or (el("p", self._remark(words)), *self._buttons(words))
        return Panel("puzzle", (top, el("div", *parts, class_="task")))

    def _listed_line(self, words: Words) -> tuple[Node, ...]:
        if self._help is not HelpStep.LINE or not (shown := self._shown):
            return ()
        moves = zip(replay(self.frame.position, shown), shown, strict=False)
        rows = (el("li", _in_short(words, position, move)) for position, move in moves)
        return (el("ol", *rows, start=self._move_count + 1, aria_label=words.solution),)

    def _onward(self, label: str, intent: Intent | None, primary: bool = True) -> Node:
        """The panel's main button keeps its id, and so the focus, as its meaning changes."""
        return button(label, intent, primary=primary, id="puzzle-onward")

    def _again(self, words: Words) -> Node:
        return self._onward(words.puzzle_again, Act(Action.RESTART))

    # What changes it

    def allows(self, action: Action) -> bool:
        match action:
            case Action.UNDO | Action.RESTART:
                return self._move_count > 0
            case Action.REDO:
                return self._tree.can_redo
            case Action.HINT | Action.SHOW:
                return bool(self._answer) and self._state is not TryState.SOLVED
        return False

    def act(self, action: Action, words: Words) -> Reply:
        if action in (Action.HINT, Action.SHOW):
            return self._give_help(HelpStep.LINE if action is Action.SHOW else None, words)
        if action is Action.REDO:
            self._tree.redo()
            self._has_gone_back = False
            return Reply((self.line()[-1],))
        if self._state is TryState.OPEN and self._is_spoilt:
            self._note(Grade.RETRIED)
        self._take_back(1 if action is Action.UNDO else self._move_count)
        return Reply()

    def _take_back(self, count: int) -> None:
        for _ in range(count):
            self._tree.undo()
        self._has_gone_back = True

    @property
    def _is_spoilt(self) -> bool:
        return self._rest_after(self._played) is None

    def _give_help(self, wanted: HelpStep | None, words: Words) -> Reply:
        """A step of help first takes back whatever has spoilt the try. Past the last step, it plays on."""
        self._note(Grade.HELPED)
        if wanted is None and self._help is HelpStep.LINE and self._shown:
            return self.move(self._shown[0], words)
        self._help = wanted or HelpStep(min(self._help + 1, HelpStep.LINE))
        before = self._move_count
        while self._rest_after(self._played) is None:
            self._take_back(1)
        if self._help is HelpStep.GOAL and (self._goal is None or self._has_turned):
            self._help = HelpStep.MOVE
        self._hinted = self._played if self._help is HelpStep.MOVE else None
        if self._move_count == before:
            return Reply()
        advice = self._advice(words).partition("\n")[0]
        return Reply(message=Message(f"{advice}\n{words.help_took_back(count=before - self._move_count)}"))

    def touch(self, words: Words) -> Reply | None:
        if self._state is TryState.WRONG:
            return Reply(message=Message(words.puzzle_take_back))
        return Reply() if self._is_at_end or self._state is TryState.SOLVED else None

    def move(self, move: Move, words: Words) -> Reply:
        self._tree.play(Step([move]))
        self._has_gone_back = False
        self._note_state()
        return Reply((move,), cue=Cue.WIN if self._state is TryState.SOLVED else None)

    def _note_state(self) -> None:
        if self._state is TryState.SOLVED:
            self._note(Grade.CLEAN, is_solved=True)
        elif self._state is TryState.WRONG:
            self._note(Grade.RETRIED)


def _in_short(words: Words, position: Position, move: Move) -> str:
    card = position.base_of(move)
    if move.target == FOUNDATION:
        return words.line_up(card=card)
    if column := position.columns[move.target]:
        return words.line_on(card=card, host=column[-1])
    return words.line_to_gap(card=card)
