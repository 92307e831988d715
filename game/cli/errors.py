"""The failure that a command reports in one line."""


class CommandError(Exception):
    """Bad input or a failed step. The message names the cause, and the exit status is 2."""
