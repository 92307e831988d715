"""What the status line can say."""

from enum import IntEnum, auto
from typing import NamedTuple

from game.ui.core.icons import Icon
from game.ui.core.intents import Intent


class Priority(IntEnum):
    NONE = auto()
    AMBIENT = auto()
    """Good to know, if nothing else is being said."""
    MOVE = auto()
    CAPTION = auto()
    """What holds as long as the table stays as it is: a win, a lesson."""
    REPLY = auto()
    ALERT = auto()
    ANSWER = auto()
    """The player has asked for it, and is waiting."""


class Offer(NamedTuple):
    label: str
    intent: Intent


class Message(NamedTuple):
    text: str = ""
    """What follows a line break is a quieter second line."""
    priority: Priority = Priority.REPLY
    spoken: str = ""
    """For screen readers alone."""
    offer: Offer | None = None
    icon: Icon | None = None
    later_steps: str = ""
    """Of a plan, for a table that has room for one arrow only."""


SILENCE = Message(priority=Priority.NONE)
