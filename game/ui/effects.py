"""What the controller asks of the browser, beyond drawing. Whatever comes of it returns as an intent."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.ui.names import Cue, Timer
from game.ui.spots import Spot


class Errand(Enum):
    """The effects that carry nothing."""

    FOCUS_TABLE = auto()
    SAVE_PICTURE = auto()
    START_WORKER = auto()
    STOP_WORKER = auto()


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


class Download(NamedTuple):
    name: str
    text: str


class ToClipboard(NamedTuple):
    about: str
    text: str


Effect: TypeAlias = (
    Errand | Wait | StopWaiting | Sound | Buzz | Shake | SetAddress | TellWorker | Download | ToClipboard
)
