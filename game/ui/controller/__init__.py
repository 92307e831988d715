"""The only writer of the state: an intent in, effects out. Start at door.py."""
