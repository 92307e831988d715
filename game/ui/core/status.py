"""What the player is told as they play: the status line's message, a sound, a buzz."""

from collections.abc import Callable

from game.ui.core.effects import Buzz, Sound
from game.ui.core.message import SILENCE, Message
from game.ui.core.names import Cue
from game.ui.core.outbox import Outbox


class Status:
    def __init__(self, outbox: Outbox, is_on: Callable[[str], bool]) -> None:
        self._outbox = outbox
        self._is_on = is_on
        self.message = SILENCE

    def say(self, message: Message) -> None:
        """Of two messages the weightier stands, whichever came last."""
        if message.priority >= self.message.priority:
            self.message = message

    def clear(self) -> None:
        """The player has acted, so what was said before is stale."""
        self.message = SILENCE

    def cue(self, cue: Cue) -> None:
        if self._is_on("haptics"):
            self._outbox.ask(Buzz(cue))
        if self._is_on("sound"):
            self._outbox.ask(Sound(cue))
