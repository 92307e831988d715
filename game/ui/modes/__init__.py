"""Modes stand in front of the player's game. Each owns what is allowed, and only the game saves anything."""
