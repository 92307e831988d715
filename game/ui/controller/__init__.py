"""Routing each intent to the parts concerned, and what follows after it."""
