"""The tutorial: a short ending, in which each move shows one way that Yukon is not Klondike."""

from typing import NamedTuple

from game.play.frame import Frame
from game.play.links import Opening
from game.play.move_tree import MoveTree, Step
from game.play.tree import Maker
from game.puzzles.lessons import LESSONS
from game.rules.finish import finishing_line
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.text import sentences
from game.text.words import Words
from game.ui.core.intents import Act, OpenPuzzle, ShowSolution
from game.ui.core.message import Message, Offer, Priority
from game.ui.core.names import Action, ModeName
from game.ui.modes.mode import Mode, Reply
from game.ui.table.arrows import Arrow, arrows_along
from game.ui.widgets.components import Panel, button, headline, icon_button, leave_button, notice
from game.ui.widgets.nodes import el

START = "yukon | 9C 9D 8H 6S | JC QS TD | KS QD | <QC> TS | KC JH | <9H> KD JS | <7S> 8S | KH QH JD TC TH 9S"


class TutorialStage(NamedTuple):
    topic: str
    move: Move | None = None
    """With none, the stage asks for the control that it is named after."""


_TOO_SOON = Move.parse("5-F")
"""It loses the game, so that the player has something to take back."""
STAGES = (
    TutorialStage("klondike", Move.parse("3.1-4")),
    TutorialStage("passengers", Move.parse("1.3-2")),
    TutorialStage("kings", Move.parse("5.2-1")),
    TutorialStage("foundation", _TOO_SOON),
    TutorialStage("undo"),
    TutorialStage("patience", Move.parse("6.1-5")),
    TutorialStage("finish"),
)
WIN = [stage.move for stage in STAGES if stage.move and stage.move != _TOO_SOON]
"""The moves after which only the auto-finish is left."""
_FORK = [stage.move for stage in STAGES].index(_TOO_SOON)


class TutorialMode(Mode):
    name = ModeName.TUTORIAL

    def __init__(self, stage: int) -> None:
        self._tree = MoveTree(Position.parse(START))
        for passed in STAGES[: min(stage, len(STAGES) - 1)]:
            if passed.move:
                self._make(passed.move)
            else:
                self._tree.undo()

    @property
    def opening(self) -> Opening:
        return Opening(self._tree.start)

    @property
    def frame(self) -> Frame:
        return self._tree.frame

    def line(self) -> list[Move]:
        return self._tree.line()

    def fragment(self) -> str:
        return f"#tutorial={self._stage + 1}"

    @property
    def _stage(self) -> int:
        line = self.line()
        if _TOO_SOON in line[_FORK : _FORK + 1]:
            return _FORK + 1
        has_taken_back = len(line) >= _FORK and self._tree.find([*WIN[:_FORK], _TOO_SOON])[1]
        return min(len(line) + 2, len(STAGES) - 1) if has_taken_back else len(line)

    def title(self, words: Words) -> str:
        return words.tutorial

    def _teaching(self, words: Words) -> tuple[str, str]:
        if self.frame.position.is_won:
            return words.won_title, words.tutorial_done
        topic = STAGES[self._stage].topic
        return words.tutorial_titles[topic], words.tutorial_texts[topic]

    def caption(self, words: Words) -> Message:
        return Message(priority=Priority.CAPTION, spoken=sentences.joined(*self._teaching(words)))

    def panel(self, words: Words) -> Panel:
        title, text = self._teaching(words)
        if self.frame.position.is_won:
            lessons = button(words.lessons_offer, OpenPuzzle(next(iter(LESSONS))), id="lessons")
            return notice("won", title, text, leave_button(words.play, primary=True), lessons)
        skip = icon_button("x", words.skip, Act(Action.LEAVE))
        place = el("span", f"{self._stage + 1}/{len(STAGES)}", skip, class_="row")
        return Panel("tutorial", (headline(title, aside=place), el("p", text)))

    def arrows(self) -> tuple[Arrow, ...]:
        move = STAGES[self._stage].move
        return arrows_along(self.frame, [move] if move else [])

    def allows(self, action: Action) -> bool:
        match action:
            case Action.UNDO | Action.RESTART:
                return self._tree.can_undo
            case Action.REDO:
                return self._tree.can_redo
            case Action.FINISH:
                return finishing_line(self.frame.position) is not None
            case Action.CHECK | Action.SHOW:
                return not self.frame.position.is_won and STAGES[self._stage].topic != "undo"
        return action is Action.HINT and not self.frame.position.is_won

    def act(self, action: Action, words: Words) -> Reply:
        match action:
            case Action.UNDO:
                self._tree.undo()
            case Action.REDO:
                self._tree.redo()
            case Action.FINISH:
                return self._make(*finishing_line(self.frame.position) or ())
            case Action.CHECK:
                return Reply(message=Message(words.verdict_won, offer=Offer(words.show, Act(Action.SHOW))))
            case Action.SHOW:
                taught = WIN[self.frame.move_count :]
                line = taught + (finishing_line(replay(self.frame.position, taught)[-1]) or [])
                return Reply(then=ShowSolution(tuple(line)))
            case Action.RESTART:
                self._tree.follow(self.line()[: len(WIN)], Maker.LINK)
                return Reply(message=Message(words.tutorial_again))
            case Action.HINT:
                return Reply(message=Message(self._reminder(words)))
        return Reply()

    def move(self, move: Move, words: Words) -> Reply:
        """Each stage has one move. After the last of them, any move will do that spoils nothing."""
        stage, after = STAGES[self._stage], self.frame.position.play(move)
        if move == stage.move or (stage is STAGES[-1] and (after.is_won or finishing_line(after))):
            return self._make(move)
        return Reply(message=Message(words.tutorial_other_move if stage.move else self._reminder(words)))

    def _reminder(self, words: Words) -> str:
        stage = STAGES[self._stage]
        if stage.move:
            return words.tutorial_hint
        return words.tutorial_undo if stage.topic == "undo" else words.hint_finish

    def _make(self, *moves: Move) -> Reply:
        self._tree.play(Step(moves))
        return Reply(moves)
