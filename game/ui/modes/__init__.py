"""Modes stand in front of the player's game, and leave it as it was. Each owns what is allowed in it."""
