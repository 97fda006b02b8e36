"""One schedule as refloop's events."""

from pathlib import Path

from msgspec import Struct

from loopcheck import refloop
from loopcheck.errors import LoopcheckError


class Event(Struct, frozen=True):
    type: str
    iteration: int
    phase: str
    file: str = ""
    line: int = 0
    id: int = 0
    kind: str = ""
    delay: int = 0
    text: str = ""
    why: str = ""
    at: int = 0
    pause: int = 0
    job: int = 0
    op: str = ""
    effect: str = ""


class Trace(Struct, frozen=True):
    file: str = ""
    stdout: tuple[str, ...] = ()
    exit: int = 0
    events: tuple[Event, ...] = ()
    error: refloop.Rejection | None = None

    def place(self, event: Event) -> str:
        """Where in the program the event happened; empty if Node's own code caused it."""
        if not event.line:
            return ""
        name = Path(event.file).name
        return f"line {event.line}" + ("" if name == Path(self.file).name else f" of {name}")


def trace(program: Path, profile: str, schedule: str) -> Trace:
    # Resolved, because events name the main file by its real path.
    arguments = ["trace", "--profile", profile, "--schedule", schedule, str(program.resolve())]
    answer = refloop.decode(refloop.call(arguments), Trace)
    if answer.error:
        raise LoopcheckError(str(answer.error))
    return answer
