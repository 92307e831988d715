"""The messages in each language, with plurals and the names of cards."""
