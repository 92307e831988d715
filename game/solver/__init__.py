"""The exact solver, and what the page builds on it. Imports only the rules."""
