"""The companion: the coach's advice for a game with real cards, or in another app."""

from game.ui.modes.companion.mode import start

__all__ = ["start"]
