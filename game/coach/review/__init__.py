"""The review of a game. Blame is worked out from sights alone, and the loss from the cards as they lay."""
