"""Errors that end a command with one line and no traceback."""


class UsageError(Exception):
    """A wrong flag, setting or file. Exit status 2."""


class HostError(Exception):
    """Anything else that the user can mend. Exit status 1."""
