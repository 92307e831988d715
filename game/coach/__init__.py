"""A player that sees only the face-up cards: its plans, its odds, and its games."""
