"""Help with the game: hints, the solver's answers, the signs, and reviews under way."""
