"""All that can happen to the page, as values. The controller takes nothing else."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from game.play.links import Link, Opening
from game.play.lookups import Lookup
from game.play.settings import Value
from game.play.store.backend import File
from game.rules.moves import Move
from game.rules.position import Position
from game.ui.core.commands import Command
from game.ui.core.names import Action, ExportMethod, ModeName, ScreenName, Timer
from game.ui.core.screen_options import ScreenOptions
from game.ui.core.spots import Spot

if TYPE_CHECKING:
    from game.puzzles.choosing import Wish

T = TypeVar("T")


class Signal(Enum):
    """The intents that carry nothing."""

    DISMISS = auto()
    """Escape: put down whatever is held, offered or shown."""
    LET_GO = auto()
    """A press has ended with no move."""
    CLOSE_FAN = auto()
    CLOSE_SCREEN = auto()
    CLOSE_PANEL = auto()
    EXPORT = auto()
    CANCEL_TRANSFER = auto()
    INSTALL = auto()
    RELOAD = auto()
    RESIZED = auto()
    DEVICE_CHANGED = auto()
    STORE_CHANGED = auto()
    START_WORKER = auto()
    """It also gives the jobs that have failed another try."""
    WORKER_FAILED = auto()


class Recovery(Enum):
    """The steps that the loop takes after an exception."""

    SAVE = auto()
    CATCH_UP = auto()
    """Put on the table whatever the game has come to."""
    RETREAT = auto()
    """Close every screen, mode and question, since one of them keeps failing."""


# On the table


@dataclass(frozen=True)
class Tap:
    spot: Spot | None


@dataclass(frozen=True)
class SendUp:
    spot: Spot


@dataclass(frozen=True)
class Grab:
    spot: Spot


@dataclass(frozen=True)
class Drop:
    pile: int


@dataclass(frozen=True)
class Look:
    """Light a card's partners, and perhaps fan out its column."""

    spot: Spot | None
    fans: bool = False


@dataclass(frozen=True)
class MoveFocus:
    across: int
    down: int


@dataclass(frozen=True)
class Activate:
    """Enter, on the card that has the focus."""


@dataclass(frozen=True)
class NamePile:
    """A typed column, or the foundations."""

    target: int


@dataclass(frozen=True)
class Play:
    """A move from a list. It is void unless the table still shows ``position``."""

    position: Position
    move: Move


# Controls and screens


@dataclass(frozen=True)
class Act:
    action: Action


@dataclass(frozen=True)
class Open:
    screen: ScreenName
    options: ScreenOptions = None


@dataclass(frozen=True)
class ScreenMessage:
    """A message on the open screen, ``about`` the part of it with that id."""

    about: str
    text: str
    is_fault: bool = False


@dataclass(frozen=True)
class Choose:
    name: str
    value: Value


@dataclass(frozen=True)
class Tell:
    """A command for the mode in view."""

    command: Command


@dataclass(frozen=True)
class Copy:
    """``by_sheet`` passes it to the device's share sheet, and copies only if that fails."""

    about: str
    text: str
    by_sheet: bool = False


@dataclass(frozen=True)
class Rewind:
    """Take the game back to its last position that is proved winnable, the node ``cursor`` of its tree."""

    cursor: int
    lost_game: Opening | None
    """The moves as they stood, if the very next one is proved to have lost."""
    lost_by: int | None
    """The number of the first move that is proved lost."""


# Entering a mode


@dataclass(frozen=True)
class OpenTutorial:
    stage: int = 0


@dataclass(frozen=True)
class Watch:
    game: Opening
    game_id: str | None = None
    """If it is a stored game. Where that is not won, all that was tried is shown in turn."""


@dataclass(frozen=True)
class ShowSolution:
    """A line from the table in view. Leaving it returns to the mode that asked."""

    line: tuple[Move, ...]


@dataclass(frozen=True)
class OpenPuzzle:
    """By its id, or else the next one. Leaving a detour returns to the mode in view."""

    which: "str | Wish | None" = None
    is_detour: bool = False


@dataclass(frozen=True)
class OpenReview:
    """With no ``cursor`` the review opens on its summary."""

    game_id: str
    game: Opening
    cursor: int | None = None


@dataclass(frozen=True)
class OpenCompanion:
    """With no ``position``, the companion goes on where it was left."""

    position: str | None = None


# What is kept


@dataclass(frozen=True)
class Import:
    file: File


@dataclass(frozen=True)
class ImportEnded:
    games: int
    forked: int
    waiting: int
    trimmed: int
    has_laid_tables: bool


@dataclass(frozen=True)
class ExportEnded:
    games: int
    length: int


@dataclass(frozen=True)
class TransferFailed:
    """An import or an export was cancelled or refused. With no ``error``, our own code failed."""

    error: Exception | None = None


@dataclass(frozen=True)
class PassOn:
    """The file that has just been exported."""

    method: ExportMethod


@dataclass(frozen=True)
class Delete:
    """With no ``game_id``, every past game. The player has confirmed it."""

    game_id: str | None


@dataclass(frozen=True)
class Deleted:
    game_id: str | None
    error: Exception | None = None


@dataclass(frozen=True)
class Found(Generic[T]):
    lookup: Lookup[T]
    answer: T


# Choosing a game


@dataclass(frozen=True)
class Entry:
    """What the page keeps in an entry of the tab's history, beside the game."""

    link: int
    """Counts the links followed in this tab. The entries over one table share it."""
    depth: int
    """How many entries back the table's own is."""
    layers: tuple[str, ...]


@dataclass(frozen=True)
class Visit:
    """The address has changed. ``game_id`` is the game that this entry of the tab's history showed."""

    fragment: str
    game_id: str | None = None
    entry: Entry | None = None
    """None for a link that has just been followed."""
    is_added: bool = False
    """The entry is known to come straight after the one that was in view."""


@dataclass(frozen=True)
class Follow:
    """A link, a position or a number that the player has entered."""

    link: Link


@dataclass(frozen=True)
class SwitchVariant:
    variant: str


@dataclass(frozen=True)
class DealAt:
    level: str


@dataclass(frozen=True)
class OpenDaily:
    """With no ``day``, whichever is today's when the intent arrives."""

    variant: str
    day: date | None = None


@dataclass(frozen=True)
class Resume:
    game_id: str


@dataclass(frozen=True)
class Revisit:
    """Deal a past game again, or with another ``mode`` open its moves there."""

    game_id: str
    mode: ModeName = ModeName.GAME


@dataclass(frozen=True)
class TakeOver:
    """Play on after moves that were only watched. ``continues`` asks to do so in the player's own game."""

    opening: Opening
    continues: bool
    game_id: str | None = None
    """The game to go on with, if not the one on the table."""


@dataclass(frozen=True)
class Fetched:
    """The games that ``intent`` may open are in memory now."""

    intent: "GameIntent"


# From the browser and the worker


@dataclass(frozen=True)
class Elapsed:
    timer: Timer


@dataclass(frozen=True)
class VisibilityChanged:
    is_visible: bool


@dataclass(frozen=True)
class OfflineChanged:
    state: str


@dataclass(frozen=True)
class WorkerSaid:
    text: str


CardIntent: TypeAlias = Tap | SendUp | Grab | Drop | Activate | NamePile | Play
TableIntent: TypeAlias = CardIntent | Look | MoveFocus
ControlIntent: TypeAlias = Act | Open | ScreenMessage | Choose | Tell | Copy | Rewind
ModeIntent: TypeAlias = OpenTutorial | Watch | ShowSolution | OpenPuzzle | OpenReview | OpenCompanion
BackupIntent: TypeAlias = Import | ImportEnded | ExportEnded | TransferFailed | PassOn | Delete | Deleted
GameChoice: TypeAlias = SwitchVariant | DealAt | OpenDaily | Resume | Revisit | TakeOver
GameIntent: TypeAlias = Visit | Follow | GameChoice
OutsideIntent: TypeAlias = Elapsed | VisibilityChanged | OfflineChanged | WorkerSaid
Intent: TypeAlias = (
    Signal
    | Recovery
    | TableIntent
    | ControlIntent
    | ModeIntent
    | BackupIntent
    | GameIntent
    | OutsideIntent
    | Fetched
    | Found[Any]
)


def is_detour(intent: ModeIntent) -> bool:
    return isinstance(intent, ShowSolution) or (isinstance(intent, OpenPuzzle) and intent.is_detour)
