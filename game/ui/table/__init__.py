"""The cards in view: where they lie, picking them, and arrows between them."""
