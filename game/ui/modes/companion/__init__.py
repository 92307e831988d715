"""The companion: the coach's advice for a game with real cards, or in another app."""
