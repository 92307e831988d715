"""What the page asks of the browser, beyond drawing. Whatever comes of it returns as an intent."""

from collections.abc import Coroutine
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

from game.ui.core.device import FileWriter
from game.ui.core.intents import Entry, Intent
from game.ui.core.names import Cue, ExportMethod, Timer


class SimpleEffect(Enum):
    """The effects that carry nothing."""

    END_PRESS = auto()
    """Forget the finger or the mouse that is down. Dragged cards glide to their places."""
    SAVE_PICTURE = auto()
    START_WORKER = auto()
    STOP_WORKER = auto()
    INSTALL = auto()
    RELOAD = auto()


@dataclass(frozen=True)
class StartTimer:
    """A glide is the time that a card takes to move, which the styles decide."""

    timer: Timer
    ms: float = 0
    glides: float = 0


@dataclass(frozen=True)
class StopTimer:
    timer: Timer


@dataclass(frozen=True)
class Sound:
    cue: Cue


@dataclass(frozen=True)
class Buzz:
    cue: Cue


@dataclass(frozen=True)
class Shake:
    element_ids: list[str]


@dataclass(frozen=True)
class Focus:
    element_id: str


@dataclass(frozen=True)
class SetAddress:
    fragment: str
    game_id: str
    entry: Entry
    is_new: bool = False
    """It is added to the tab's history, and does not replace the entry in view."""


@dataclass(frozen=True)
class GoBack:
    steps: int


@dataclass(frozen=True)
class TellWorker:
    text: str


@dataclass(frozen=True)
class HandOver:
    method: ExportMethod
    name: str
    file: FileWriter


@dataclass(frozen=True)
class ToClipboard:
    about: str
    text: str


@dataclass(frozen=True)
class ToSheet:
    about: str
    text: str


@dataclass(frozen=True)
class ShowFailure:
    """Its message stands in the page's own HTML, since drawing may be what has failed."""

    is_saved: bool
    details: str


@dataclass(frozen=True)
class Await:
    """Run a task that waits for the store. It changes no part of the page, and gives the next intent."""

    task: Coroutine[Any, Any, Intent]
    if_it_raises: Intent | None = None


BrowserEffect: TypeAlias = (
    SimpleEffect
    | StartTimer
    | StopTimer
    | Sound
    | Buzz
    | Shake
    | Focus
    | SetAddress
    | GoBack
    | TellWorker
    | HandOver
    | ToClipboard
    | ToSheet
    | ShowFailure
)
Effect: TypeAlias = BrowserEffect | Await
