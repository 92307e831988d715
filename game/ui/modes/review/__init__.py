"""The review: a chart that scrubs the table, and the moves that decided the game."""
