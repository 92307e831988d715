"""All that the page knows. The controller alone writes it, and the view is a function of it."""

from collections.abc import Hashable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.play.history import Frame
from game.play.links import Opening
from game.play.session import Session
from game.play.store.tasks import Chore
from game.rules.position import Position
from game.rules.stuck import ProgressSearch
from game.solver.hints import Knowledge
from game.text.words import Words
from game.ui.arrows import Arrow
from game.ui.device import Device
from game.ui.effects import Draft, Effect, SetAddress, Wait
from game.ui.inquest import Inquest
from game.ui.intents import Intent, Open, Report
from game.ui.job import Job
from game.ui.lookups import Findings
from game.ui.message import SILENCE, Message
from game.ui.mode import Mode
from game.ui.names import Action, ScreenName, WorkerState
from game.ui.spots import Spot

if TYPE_CHECKING:
    from game.ui.coaching import Coach
    from game.ui.study import Study


class Hand:
    """What the player has picked out. A change of the table empties it."""

    chosen: Spot | None = None
    """The card that waits for the player to pick a pile."""
    held: Spot | None = None
    source: int | None = None
    """The column named by the first of two keys."""
    target: int | None = None
    """The column named by the second, where several cards fit it."""
    is_aimed = False
    """The player has walked to one card of the source."""
    lit: Spot | None = None
    fanned: int | None = None


class Advice:
    """The question about the position in view. It dies with that position, so no answer comes late."""

    question: Action | None = None
    is_open = False
    """More may yet be learnt."""
    is_impatient = False
    is_second_try = False
    answer: Message = SILENCE
    arrows: tuple[Arrow, ...] = ()
    warning: Message = SILENCE
    inquest: Inquest | None = None
    is_rewound = False
    was_winnable = False
    """The position that the player has just moved from was proved so."""


class DeadEnd:
    is_stuck = False
    search: ProgressSearch | None = None
    is_for_worker = False
    """The page's own short search has settled nothing."""
    is_dismissed = False


class Show(NamedTuple):
    """How the table came to its frame."""

    start: Position
    frame: Frame
    cascade: tuple[int, ...] = ()
    """The pieces that fly, one after another."""
    still_ms: int = 0
    """By the steady clock, when they have all landed."""


class Worker:
    def __init__(self) -> None:
        self.state = WorkerState.LOADING
        self.is_started = False
        self.failures = 0
        self.last_id = 0
        self.jobs: dict[tuple[str, Hashable], tuple[int, Job]] = {}
        """Those in the worker's hands, the most urgent first, each with its id."""


class Backup:
    LONGEST_COPY = 2_000_000
    """In characters: more would hold the page while it is copied."""

    chore: Chore | None = None
    """The import or export under way. It goes on when its screen is closed."""
    is_import = False
    draft: Draft | None = None
    length = 0
    imported: int | None = None


class Arrival(NamedTuple):
    """A link stays in the address while what it opened is there, so that a reload returns to it."""

    fragment: str
    game_id: str
    mode: Mode | None
    screen: ScreenName | None


class State:
    def __init__(self, session: Session, game: Mode, device: Device, words: Words) -> None:
        self.session = session
        self.device = device
        self.words = words
        self.modes = [game]
        """The player's game, and whatever stands in front of it."""
        self.screen: Open | None = None
        self.report: Report | None = None
        self.message = SILENCE
        self.offers_tutorial = False

        self.show = Show(game.opening.start, game.frame)
        self.hand = Hand()
        self.focus = Spot(0, -1)
        self.is_settled = False
        self.is_dealing = self.is_cheering = self.is_resizing = False
        self.is_celebrating = False
        """From the winning move, through the last cards' flight and the cheer."""

        self.knowledge = Knowledge()
        self.last_won: Position | None = None
        self.advice = Advice()
        self.chance: str | None = None
        """The figure on the sign."""
        self.studies: dict[tuple[str, Opening], Study] = {}
        self.ratings: dict[str, Study | None] = {}
        """The wins of this visit by their ids, each with its review unless one was stored."""
        self.dead_end = DeadEnd()
        self.worker = Worker()

        self.is_visible = True
        self.theme = ""
        self.offline = "not_yet"
        self.backup = Backup()
        self.findings = Findings()
        self.told: set[object] = set()
        """The troubles with the store that have had their word."""
        self.link_language: str | None = None
        self.arrival: Arrival | None = None

        self.revision = 0
        """Counts the changes of the table."""
        self.interruptions = 0
        """Counts whatever ends a press of a finger or a mouse."""
        self.edition = 0
        """Counts the intents that may change an open screen."""

        # What the browser was last asked for, so that it is asked only for changes.
        self.is_attended: bool | None = None
        self.is_ticking = self.is_watching_date = False
        self.beat: tuple[int, Wait] | None = None
        self.address: SetAddress | None = None
        self.effects: list[Effect] = []
        self.follow_ups: list[Intent] = []

    @cached_property
    def coach(self) -> "Coach":
        # Imported here, so that the page starts without it.
        from game.ui.coaching import Coach

        return Coach()

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def is_in_game(self) -> bool:
        return len(self.modes) == 1

    @property
    def is_paused(self) -> bool:
        """A screen hides the cards and stops the clock. The list of moves is a way to play."""
        return self.screen is not None and self.screen.screen is not ScreenName.MOVES

    @property
    def position(self) -> Position:
        return self.show.frame.position

    @property
    def today(self) -> date:
        return self.device.local_date(self.device.now_ms())

    def allows(self, action: Action) -> bool:
        if action is Action.LEAVE:
            return not self.is_in_game
        if action is Action.REVIEW:
            return self.is_in_game and self.session.can_restart
        return action is Action.NEW or self.mode.allows(action)

    def is_on(self, setting: str) -> bool:
        return bool(self.session.profile.settings[setting])

    @property
    def is_warned(self) -> bool:
        """Is the solver's word on each position to be shown unasked?"""
        return self.is_in_game and self.is_on("warn") and not self.session.game.is_decided

    @property
    def shows_chance(self) -> bool:
        return self.is_in_game and self.is_on("chance") and not self.session.game.is_decided

    @property
    def is_hopeless(self) -> bool:
        """Is the start itself proved lost, so that no move of the player's is to blame?"""
        return self.knowledge.verdict(self.show.start) == "lost"
