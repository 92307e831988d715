"""Puzzles of digging ("turn a card in 4 moves"), the lessons, and a player's own kept blunders."""
