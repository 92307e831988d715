"""What stands between the player and the table: an open screen, the offer of the tutorial, a hidden tab."""

from game.ui.core.intents import Open, ScreenMessage
from game.ui.core.names import ScreenName, Timer
from game.ui.core.outbox import Outbox
from game.ui.core.preferences import Preferences

_DATE_MS = 2000


class Screens:
    def __init__(self, outbox: Outbox, offers_tutorial: bool) -> None:
        self._outbox = outbox
        self.current: Open | None = None
        self.message: ScreenMessage | None = None
        self.offers_tutorial = offers_tutorial
        self.is_page_visible = True

    @property
    def name(self) -> ScreenName | None:
        return self.current.screen if self.current else None

    @property
    def is_table_in_view(self) -> bool:
        """A screen hides the cards. The list of moves is a way to play, and does not."""
        return self.is_page_visible and self.name in (None, ScreenName.MOVES)

    def open(self, screen: Open) -> None:
        self.current, self.message = screen, None

    def close(self) -> None:
        self.current = None

    def say(self, message: ScreenMessage | None) -> None:
        self.message = message

    def withdraw_tutorial(self) -> None:
        """For this visit only."""
        self.offers_tutorial = False

    def close_tutorial_offer(self, preferences: Preferences) -> None:
        if self.offers_tutorial:
            self.offers_tutorial = False
            preferences.choose("tutorial_offered", True)

    def set_page_visible(self, is_visible: bool) -> None:
        self.is_page_visible = is_visible

    def watch_date(self) -> None:
        """An open screen is drawn again at midnight. One long wait would miss it on a device that sleeps."""
        if self.current and self.is_page_visible and not self._outbox.is_running(Timer.DATE):
            self._outbox.start_timer(Timer.DATE, _DATE_MS)
