"""A player's games, settings and statistics. No browser: storage and time are passed in."""
