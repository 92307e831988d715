"""Fetching what the site needs, building it, and serving it."""
