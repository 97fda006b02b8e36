"""The one error that users see, and the exit codes."""

from enum import IntEnum


class ExitCode(IntEnum):
    CONFORMS = 0
    DIVERGES = 1
    BAD_INPUT = 2
    UNDECIDED = 3


class LoopcheckError(Exception):
    """Bad usage or bad input. The command line prints the message and exits with 2."""
