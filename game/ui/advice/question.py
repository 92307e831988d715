"""What every question to the solver or the coach is asked about, and what it is answered with."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from game.play.catalogue import Catalogue
from game.play.game import Game
from game.play.settings import Value
from game.play.store.record import PROVED_LEVELS
from game.play.tree import ROOT
from game.rules.moves import Move
from game.rules.position import Position
from game.text.words import Words
from game.ui.advice.analysis import Analysis
from game.ui.core.intents import Act, Intent
from game.ui.core.message import SILENCE, Message, Offer, Priority
from game.ui.core.names import Action, WorkerState
from game.ui.core.spots import Spot
from game.ui.table.arrows import Arrow
from game.ui.work.job import Jobs


class Situation(NamedTuple):
    """The player's game as it stands. Questions only read it."""

    words: Words
    settings: Mapping[str, Value]
    game: Game
    is_stuck: bool
    is_guarded: bool
    """The game is lost, and is one of a newcomer's first, with their guard on."""
    catalogue: Catalogue

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def start(self) -> Position:
        return self.game.tree.start

    @property
    def is_decided_by_skill(self) -> bool:
        """Is this one of the deals that sound play is measured to win?"""
        record = self.game.record
        return (
            bool(record.deal)
            and self.catalogue.rating(record.variant, int(record.deal or 0)) in PROVED_LEVELS
        )

    def positions_played(self) -> list[Position]:
        return [self.game.tree.states[node].position for node in self.nodes_played()]

    def nodes_played(self) -> list[int]:
        return [ROOT, *self.game.tree.path()]


class Waiting(NamedTuple):
    """How the wait for an answer is going."""

    worker: WorkerState
    is_overdue: bool = False
    """A poor answer is now better than none."""


class AdviceAnswer(NamedTuple):
    message: Message = SILENCE
    arrows: tuple[Arrow, ...] = ()
    is_final: bool = True
    then: Intent | None = None
    plan: tuple[Move, ...] = ()
    """The moves that a hint has in mind, as far as its goal."""
    remark: str = ""
    """What the player must know of that plan, such as that it took a look at the face-down cards."""
    lit: tuple[Spot, ...] = ()


class Question(Protocol):
    """It is asked again after every intent, until its answer is final or the table changes."""

    def jobs(self, analysis: Analysis, situation: Situation) -> Jobs: ...

    def answer(self, analysis: Analysis, situation: Situation, waiting: Waiting) -> AdviceAnswer: ...


def not_yet(text: str) -> AdviceAnswer:
    return AdviceAnswer(Message(text, Priority.ANSWER), is_final=False)


def offer_of(words: Words, action: Action) -> Offer:
    return Offer(words.action_names[action], Act(action))


def unless_down(words: Words, worker: WorkerState, text: str) -> str:
    """``text`` says what the worker is doing, which is true only of one that works."""
    return text if worker is WorkerState.READY else words.solver_states[worker]
