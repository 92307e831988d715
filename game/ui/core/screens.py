"""What stands between the player and the table: an open screen, the offer of the tutorial, a hidden tab."""

from game.ui.core.intents import Open, ScreenMessage
from game.ui.core.names import ScreenName, Timer
from game.ui.core.outbox import Outbox
from game.ui.core.preferences import Preferences

_DATE_MS = 2000


class Screens:
    def __init__(self, outbox: Outbox, offers_tutorial: bool) -> None:
        self._outbox = outbox
        self.stack: list[Open] = []
        """The open screen, after those from which it was reached."""
        self.message: ScreenMessage | None = None
        self.offers_tutorial = offers_tutorial
        self.is_page_visible = True

    @property
    def current(self) -> Open | None:
        return self.stack[-1] if self.stack else None

    @property
    def name(self) -> ScreenName | None:
        return self.current.screen if self.current else None

    @property
    def is_table_in_view(self) -> bool:
        """A screen hides the cards. The list of moves is a way to play, and does not."""
        return self.is_page_visible and self.name in (None, ScreenName.MOVES)

    def open(self, screen: Open) -> None:
        """To open one that is on the way here is to go back to it. Home is always the first."""
        names = [each.screen for each in self.stack]
        if screen.screen in names:
            del self.stack[names.index(screen.screen) :]
        elif screen.screen is ScreenName.HOME:
            self.close()
        self.stack.append(screen)
        self.message = None

    def go_back(self) -> None:
        self.stack.pop()
        self.message = None

    def close(self) -> None:
        self.stack.clear()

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
