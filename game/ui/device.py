"""What the page may ask of the browser at any time. None of it changes anything."""

from datetime import date
from enum import StrEnum, auto
from typing import Protocol

from game.ui.effects import Draft
from game.ui.geometry import Rect
from game.ui.spots import Spot


class Ability(StrEnum):
    VIBRATE = auto()
    INSTALL = auto()
    SHARE = auto()
    SHARE_FILES = auto()
    KEEP = auto()
    """Keep a site's data however long it goes unused, as a tab of Safari does not."""


class Device(Protocol):
    def now_ms(self) -> int: ...

    def steady_ms(self) -> int:
        """A clock that never jumps."""

    def local_date(self, epoch_ms: int) -> date: ...

    def format_date(self, language: str, day: date, /, **style: str) -> str: ...

    def languages(self) -> list[str]: ...

    def system_theme(self) -> str: ...

    def page_address(self) -> str:
        """The page's own address, with no fragment."""

    def can(self, ability: Ability) -> bool: ...

    def new_draft(self) -> Draft: ...


class Ruler(Protocol):
    """The styles own the table's geometry, and this reads it back."""

    def window(self) -> Rect: ...

    def bounds(self) -> Rect:
        """The table, within the window."""

    def rect_of(self, spot: Spot) -> Rect:
        """Where a card or a pile's place rests within the table, even if it is still on its way."""

    def step_of(self, spot: Spot) -> float:
        """How much shows of a covered face-up card in this card's column."""

    def indices(self) -> list[Rect]:
        """Where the rank and the suit of every card that shows them come to rest, within the table."""
