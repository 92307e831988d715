"""The review: every attempt of a game with the judge's verdicts, and a table on which to try other moves."""
