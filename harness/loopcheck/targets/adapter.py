"""What `refloop adapt` says about an adapter when it gives up on a run."""

import re

from loopcheck.errors import ExitCode
from loopcheck.running.process import Execution


def protocol_error(run: Execution) -> str | None:
    """How the adapter broke the protocol, if that is what ended the run."""
    return _said(run, r"refloop: (protocol error: the adapter .*)")


def undeclared_feature(run: Execution) -> str | None:
    """What the program needed and the adapter does not have, if that is what ended the run.

    Probes cannot find all of these: no feature of a case says that it rejects a promise.
    """
    return _said(run, r"refloop: .*: the adapter does not support (\w+)")


def _said(run: Execution, pattern: str) -> str | None:
    found = re.search(pattern, run.stderr) if run.exit == ExitCode.BAD_INPUT else None
    return found[1] if found else None
