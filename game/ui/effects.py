"""What the controller asks of the browser, beyond drawing. Whatever comes of it returns as an intent."""

from collections.abc import Coroutine
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias

from game.ui.names import Cue, Timer, Way
from game.ui.spots import Spot


class Errand(Enum):
    """The effects that carry nothing."""

    FOCUS_TABLE = auto()
    SAVE_PICTURE = auto()
    START_WORKER = auto()
    STOP_WORKER = auto()
    INSTALL = auto()


class Wait(NamedTuple):
    """Start a timer afresh. A glide is the time that a card takes to move, which the styles decide."""

    timer: Timer
    ms: float = 0
    glides: float = 0


class StopWaiting(NamedTuple):
    timer: Timer


class Sound(NamedTuple):
    cue: Cue


class Buzz(NamedTuple):
    cue: Cue


class Shake(NamedTuple):
    spot: Spot


class SetAddress(NamedTuple):
    fragment: str
    game_id: str


class TellWorker(NamedTuple):
    text: str


class Await(NamedTuple):
    """Run a task that waits for the store. It changes no state, and gives the intent that follows."""

    task: Coroutine[Any, Any, Any]


class Draft(Protocol):
    """A file being written, outside Python's memory."""

    def write(self, text: str, /) -> object: ...


class HandOver(NamedTuple):
    way: Way
    name: str
    draft: Draft


class ToClipboard(NamedTuple):
    about: str
    text: str


class ToSheet(NamedTuple):
    about: str
    text: str


Effect: TypeAlias = (
    Errand
    | Wait
    | StopWaiting
    | Sound
    | Buzz
    | Shake
    | SetAddress
    | TellWorker
    | Await
    | HandOver
    | ToClipboard
    | ToSheet
)
