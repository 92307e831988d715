"""What the page may ask of the browser at any time. None of it changes anything."""

from datetime import date
from enum import StrEnum, auto
from typing import Protocol


class Ability(StrEnum):
    VIBRATE = auto()
    INSTALL = auto()
    SHARE = auto()
    SHARE_FILES = auto()
    TYPE = auto()
    """It has a keyboard, as far as the browser tells."""
    KEEP = auto()
    """Keep a site's data however long it goes unused, as a tab of Safari does not."""
    OUTLAST_VISIT = auto()
    """Keep it once the browser is closed, as Safari does not in another site's frame."""


class FileWriter(Protocol):
    """A file being written, outside Python's memory."""

    def write(self, text: str, /) -> object: ...


class Device(Protocol):
    def now_ms(self) -> int: ...

    def steady_ms(self) -> int:
        """A clock that never jumps."""

    def local_date(self, epoch_ms: int) -> date: ...

    def today(self) -> date:
        return self.local_date(self.now_ms())

    def format_date(self, language: str, day: date, /, **style: str) -> str: ...

    def day_name(self, language: str, day: date) -> str:
        """The one form of a date, in the order that this device uses."""
        year = {} if day.year == self.today().year else {"year": "numeric"}
        return self.format_date(language, day, day="numeric", month="long", **year)

    def languages(self) -> list[str]: ...

    def system_theme(self) -> str: ...

    def page_address(self) -> str:
        """The page's own address, with no fragment."""

    def can(self, ability: Ability) -> bool: ...

    def new_file(self) -> FileWriter: ...
