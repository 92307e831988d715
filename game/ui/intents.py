"""All that can happen to the page, as values. The controller takes nothing else."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.play.links import Link, Opening
from game.play.settings import Value
from game.play.store.backend import File
from game.rules.moves import Move
from game.rules.position import Position
from game.ui.names import Action, ModeName, ScreenName, Timer, Way
from game.ui.spots import Spot


class Signal(Enum):
    """The intents that carry nothing."""

    DISMISS = auto()
    """Escape: put down whatever is held, offered or shown."""
    LET_GO = auto()
    """A press has ended with no move."""
    FOLD = auto()
    ACTIVATE = auto()
    CLOSE_SCREEN = auto()
    CLOSE_PANEL = auto()
    EXPORT = auto()
    CANCEL_TRANSFER = auto()
    INSTALL = auto()
    RESIZED = auto()
    DEVICE_CHANGED = auto()
    STORE_CHANGED = auto()
    START_WORKER = auto()
    WORKER_FAILED = auto()


# On the table


class Tap(NamedTuple):
    spot: Spot | None


class SendUp(NamedTuple):
    spot: Spot


class Grab(NamedTuple):
    spot: Spot


class Drop(NamedTuple):
    pile: int


class Look(NamedTuple):
    """Light a card's partners, and perhaps fan out its column."""

    spot: Spot | None
    fans: bool = False


class Walk(NamedTuple):
    across: int
    down: int


class NamePile(NamedTuple):
    """A typed column, or the foundations."""

    target: int


class Play(NamedTuple):
    """A move from a list. It is void unless the table still shows ``position``."""

    position: Position
    move: Move


# Controls, screens and modes


class Act(NamedTuple):
    action: Action


class Open(NamedTuple):
    """``options`` is the screen's own type: the month of a calendar, say."""

    screen: ScreenName
    options: object = None


class Report(NamedTuple):
    """A word on the open screen, ``about`` the part of it with that id."""

    about: str
    text: str
    is_fault: bool = False


class Choose(NamedTuple):
    name: str
    value: Value


class Enter(NamedTuple):
    """``subject`` is the mode's own type. A mode that ``stacks`` returns to the one in view when left."""

    mode: ModeName
    subject: object = None
    stacks: bool = False


class Tell(NamedTuple):
    """A command of the mode's own type."""

    command: object


class Copy(NamedTuple):
    """``by_sheet`` passes it to the device's own sheet, and copies only if that fails."""

    about: str
    text: str
    by_sheet: bool = False


# What is kept


class Import(NamedTuple):
    file: File


class PassOn(NamedTuple):
    """The file that has just been exported."""

    way: Way


class Delete(NamedTuple):
    """With no ``game_id``, every past game. The player has confirmed it."""

    game_id: str | None


class Transferred(NamedTuple):
    """An import or an export has ended, with its result or its error."""

    outcome: object


class Deleted(NamedTuple):
    game_id: str | None
    has_failed: bool


class Found(NamedTuple):
    lookup: object
    answer: object


# Choosing a game


class Visit(NamedTuple):
    """The address has changed. ``game_id`` is the game that this entry of the tab's history showed."""

    fragment: str
    game_id: str | None = None


class Follow(NamedTuple):
    """A link, a position or a number that the player has entered."""

    link: Link


class SwitchVariant(NamedTuple):
    variant: str


class DealAt(NamedTuple):
    level: str


class OpenDaily(NamedTuple):
    """With no ``day``, whichever is today's when the intent arrives."""

    variant: str
    day: date | None = None


class Resume(NamedTuple):
    game_id: str


class Revisit(NamedTuple):
    """Deal a past game again, or with another ``mode`` open its moves there."""

    game_id: str
    mode: ModeName = ModeName.GAME


class TakeOver(NamedTuple):
    """Play on after moves that were only watched. ``continues`` asks to do so in the player's own game."""

    opening: Opening
    continues: bool
    game_id: str | None = None
    """The game to go on with, back from where its moves part from these, if not the one on the table."""


class TakeBranch(NamedTuple):
    """Resume a game in the other way that it was played, on another device or in another tab."""

    game_id: str


class Fetched(NamedTuple):
    """The games that ``intent`` may open are in memory now."""

    intent: "GameIntent"


# From the browser and the worker


class Elapsed(NamedTuple):
    timer: Timer


class Attend(NamedTuple):
    is_visible: bool


class OfflineChanged(NamedTuple):
    state: str


class WorkerSaid(NamedTuple):
    text: str


TableIntent: TypeAlias = Tap | SendUp | Grab | Drop | Look | Walk | NamePile | Play
ControlIntent: TypeAlias = Act | Open | Report | Choose | Enter | Tell | Copy
StoreIntent: TypeAlias = Import | PassOn | Delete | Transferred | Deleted | Found
GameIntent: TypeAlias = (
    Visit | Follow | SwitchVariant | DealAt | OpenDaily | Resume | Revisit | TakeOver | TakeBranch
)
OutsideIntent: TypeAlias = Elapsed | Attend | OfflineChanged | WorkerSaid
Intent: TypeAlias = Signal | TableIntent | ControlIntent | StoreIntent | GameIntent | Fetched | OutsideIntent
