"""From the reference's trace of a schedule to a script for the steering library."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from loopcheck import refloop
from loopcheck.errors import LoopcheckError

_NODE_READS = ("insert", "interval", "timers-now")
_STRAY_STEPS = {"wake": "s", "drain": "v"}


class Event(Struct, frozen=True):
    """The parts of a trace event that steering needs."""

    type: str
    why: str = ""
    at: float = 0
    job: int = 0
    op: str = ""
    effect: str = ""


class _Trace(Struct, frozen=True):
    events: tuple[Event, ...] = ()
    error: refloop.Rejection | None = None


def trace(program: Path, profile: str, schedule: str) -> tuple[Event, ...]:
    arguments = ["trace", "--profile", profile, "--schedule", schedule, str(program.absolute())]
    answer = refloop.decode(refloop.call(arguments), _Trace)
    if answer.error:
        raise LoopcheckError(f"cannot trace {program}: {answer.error}")
    return answer.events


def to_script(events: Sequence[Event], *, stray: bool) -> str:
    """With `stray`, the script also sets the times of V8's wake-ups that the schedule may need."""
    steps: list[str] = []
    now = last_poll = 0

    def timed(kind: str, at: float) -> str:
        nonlocal now
        before, now = now, max(now, int(at))
        return f"{kind}{now}" if now > before else kind

    for event in events:
        match event.type, event.why:
            case "clock", why if why in _NODE_READS:
                steps.append(timed("r", event.at))
            case "clock", "timers-pass":
                steps.append(timed("t", event.at))
            case "clock", "wake":
                steps[last_poll] = timed("p", event.at)
            case "poll", _:
                last_poll = len(steps)
                steps.append("p")
            case "perform", _:
                steps.append(f"w{event.job}")
            case "complete", _:
                if steps[-1] == f"w{event.job}":
                    steps.pop()
                steps.append(f"j{event.job}")
            case "wakeups", _ if stray:
                steps.append("s")
            case "stray", _ if stray and event.effect in _STRAY_STEPS:
                steps.append(_STRAY_STEPS[event.effect])
    return " ".join(steps)


def sets_wakeups(script: str) -> bool:
    return not set(_STRAY_STEPS.values()).isdisjoint(script.split())
