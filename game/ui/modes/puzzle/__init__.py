"""The puzzle mode: a shipped puzzle, a step of a lesson, or a blunder of the player's own."""
