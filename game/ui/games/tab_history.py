"""The tab's history: an entry for the table, and one more for each mode and screen in front of it.

So Back and Forward are the browser's own. What the page closes itself, it also steps back over.
"""

from enum import Enum, auto

from game.ui.core.effects import GoBack, SetAddress
from game.ui.core.intents import Entry, Visit
from game.ui.core.outbox import Outbox


class Arrival(Enum):
    LINK = auto()
    """At a new address, or at the entries of an earlier one."""
    LAYER = auto()
    """By Back or Forward, over the same table."""
    OWN = auto()
    """The page has stepped back, and shows the right thing already."""


class TabHistory:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._link = self._depth = 0
        self._written: SetAddress | None = None
        self._awaited: tuple[int, int] | None = None
        """The link and the depth to which the browser is on its way back."""
        self._table_below: SetAddress | None = None
        """The bare table from which a link has just been followed."""

    def arrive(self, visit: Visit) -> Arrival:
        entry, left, self._written = visit.entry, self._written, None
        if entry is None:
            self._table_below = left if visit.is_added and self._depth == 0 else None
            self._link, self._depth = self._link + 1, 0
            return Arrival.LINK
        is_own, is_layer = self._awaited == (entry.link, entry.depth), entry.link == self._link
        self._link, self._depth, self._awaited = entry.link, entry.depth, None
        return Arrival.OWN if is_own else Arrival.LAYER if is_layer else Arrival.LINK

    def write(self, game_id: str, fragments: list[str], layers: tuple[str, ...]) -> None:
        """``fragments`` are the addresses of the table and of each of the ``layers``."""
        if self._awaited and self._awaited[0] == self._link:
            return
        below, self._table_below = self._table_below, None
        if below and layers and below.game_id == game_id:
            self._link, self._depth = below.entry.link, 1

        def address(level: int, is_new: bool = False) -> SetAddress:
            entry = Entry(self._link, self._depth, layers[:level])
            return SetAddress(fragments[level], game_id, entry, is_new)

        # Even an entry that is about to be left says what is in view, since a reload may come first.
        if (current := address(min(self._depth, len(layers)))) != self._written:
            self._outbox.ask(current)
        while self._depth < len(layers):
            self._depth += 1
            self._outbox.ask(address(self._depth, is_new=True))
        self._written = address(len(layers))
        if self._depth > len(layers):
            self._awaited = self._link, len(layers)
            self._outbox.ask(GoBack(self._depth - len(layers)))
