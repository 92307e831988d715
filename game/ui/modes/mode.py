"""What a mode is. The table of modes is in stack.py, and only the controller changes one."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from game.play.frame import Frame
from game.play.links import Opening
from game.play.lookups import Lookup
from game.rules.moves import Move
from game.text.words import Words
from game.ui.core.commands import Command
from game.ui.core.effects import StartTimer
from game.ui.core.intents import Intent
from game.ui.core.message import SILENCE, Message
from game.ui.core.names import Action, Cue, ModeName
from game.ui.core.spots import Spot
from game.ui.table.arrows import Arrow
from game.ui.widgets.components import Panel
from game.ui.work.job import Jobs


class Reply(NamedTuple):
    moves: tuple[Move, ...] = ()
    """The moves that were just made, which the table shows in turn."""
    message: Message = SILENCE
    then: Intent | None = None
    cue: Cue | None = None


class Mode(ABC):
    name: ModeName
    is_left_by_escape = False
    """True where leaving by accident costs the player nothing."""

    # What it shows

    @property
    @abstractmethod
    def opening(self) -> Opening:
        """Where its table started, with no moves."""

    @property
    @abstractmethod
    def frame(self) -> Frame: ...

    @property
    def is_playable(self) -> bool:
        """False while cards are being entered: the rules must not be asked about such a frame."""
        return True

    @abstractmethod
    def line(self) -> list[Move]:
        """The moves from the start to the frame."""

    @property
    def whole(self) -> Opening:
        """The game to share, with all of its moves."""
        return self.opening._replace(moves=tuple(self.line()))

    @abstractmethod
    def title(self, words: Words) -> str: ...

    def asked_about(self) -> Spot | None:
        """The card or the pile for which the player is to name a card."""
        return None

    def caption(self, words: Words) -> Message:
        return SILENCE

    def panel(self, words: Words) -> Panel | None:
        return None

    def arrows(self) -> tuple[Arrow, ...]:
        return ()

    def lit(self) -> tuple[Spot, ...]:
        """Cards that glow with no arrow."""
        return ()

    def fragment(self) -> str:
        """A link to it, if it has one. That stands in the address, so that a reload returns to it."""
        return ""

    def bookmark(self) -> str:
        """What opens it again after Back or a reload: a link, a stored game's id, or nothing."""
        return self.fragment()

    def shown_pieces(self) -> frozenset[int]:
        """Face-down cards whose faces are shown all the same."""
        return frozenset()

    # What it allows and wants

    @abstractmethod
    def allows(self, action: Action) -> bool:
        """A new game, a review and leaving are the controller's, and are not asked about."""

    @property
    def undo_leaves_game(self) -> bool:
        """Would undo now bring back the game before this one?"""
        return False

    def autoplay_wait(self) -> StartTimer | None:
        """For a mode that plays by itself: the wait before its next ``autoplay``."""
        return None

    def jobs(self) -> Jobs:
        return []

    def lookups(self) -> list[Lookup[Any]]:
        return []

    def typed(self, key: str) -> Intent | None:
        """What a key means here, in place of its usual meaning."""
        return None

    # What changes it

    @abstractmethod
    def act(self, action: Action, words: Words) -> Reply: ...

    def catch_up(self) -> bool:
        """Take up what another tab did to what this mode keeps. Tells whether its table has changed."""
        return False

    def pick(self, spot: Spot | None, words: Words) -> Reply | None:
        """A tap, or Enter on a card. A mode that has its own use for one replies, and that ends it."""
        return None

    def touch(self, words: Words) -> Reply | None:
        """The player has reached for a card. A mode that takes no moves replies, and that ends it."""
        return None

    def move(self, move: Move, words: Words) -> Reply:
        """``move`` is legal."""
        return Reply()

    def tell(self, command: Command, words: Words) -> Reply:
        """A command of another mode's, from a control that has just gone, is ignored."""
        return Reply()

    def autoplay(self) -> Reply:
        return Reply()
