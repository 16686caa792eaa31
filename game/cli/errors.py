"""How a mistake on the command line is told."""

PROGRAM = "nuke-night"
MISTAKE = 2
"""The exit status."""


class UsageError(Exception):
    """A mistake on the command line, told in one line."""
