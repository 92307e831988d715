"""Thin adapters between game.ui and the browser. They decide nothing. Internal."""
