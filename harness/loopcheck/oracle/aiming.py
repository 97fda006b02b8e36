"""Making real Node print a chosen outcome, by steering it along the reference's schedule."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from msgspec import Struct

from loopcheck.model import Outcome
from loopcheck.oracle.recordings import Entry
from loopcheck.oracle.script import Event, to_script, trace
from loopcheck.oracle.steering import OracleNode, Plan
from loopcheck.refloop import AllowedSet
from loopcheck.running.process import Execution

# A script leaves open when, between two of its steps, a job works and finishes. The first seeds
# give the extremes, and the others mix them.
_EXTREME_SEEDS = range(3)
_MIXED_SEEDS = range(3, 35)
# Linux takes no longer environment variable.
_LONGEST_SCRIPT = 130_000
# Before Node 22, each ES module is opened, measured, read and closed on the pool. A trace shows
# only the last of those trips, so we try the counts for one to four modules.
_HIDDEN_LOADER_TRIPS = (3, 7, 11, 15)


class Attempt(Struct, frozen=True):
    plan: Plan
    run: Execution

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.run.stdout, self.run.exit)


def attempts(node: OracleNode, program: Path, schedule: str) -> Iterator[Attempt]:
    """Runs along the schedule, the likeliest to follow it first. Stop when one does."""
    for plan in _plans(trace(program, node.profile, schedule)):
        yield Attempt(plan, node.run(program, plan))


def replay(node: OracleNode, program: Path, schedule: str, wanted: Outcome) -> Attempt | None:
    """The run in which Node printed `wanted`, the outcome of that schedule; None if none did."""
    return next((one for one in attempts(node, program, schedule) if one.outcome == wanted), None)


def aim(node: OracleNode, program: Path, entry: Entry, allowed: AllowedSet) -> None:
    """Go after each allowed outcome that the entry lacks.

    Only a run that shows something new is added, so that aiming again changes no recording.
    """
    for target in allowed.outcomes:
        if entry.find(target.outcome):
            continue
        for attempt in attempts(node, program, target.schedule):
            if not entry.find(attempt.outcome):
                entry.add(attempt.run, attempt.plan)
            if attempt.outcome == target.outcome:
                break


def _plans(events: Sequence[Event]) -> Iterator[Plan]:
    """Plans that leave V8's wake-ups to V8 come before their like that do not."""
    scripts = dict.fromkeys(to_script(events, stray=stray) for stray in (False, True))
    loaders = [""]
    if any(event.op == "main" for event in events):
        loaders = [f"l{trips} " for trips in _HIDDEN_LOADER_TRIPS]
    texts = [loader + script for script, loader in product(scripts, loaders)]
    texts = [text for text in texts if len(text) <= _LONGEST_SCRIPT]
    has_races = any(event.type in ("submit", "wakeups") for event in events)

    for text, seed, snapshot in product(texts, _EXTREME_SEEDS if has_races else [0], (True, False)):
        yield Plan(seed, text, snapshot)
    if has_races:
        for text, seed in product(texts, _MIXED_SEEDS):
            yield Plan(seed, text, snapshot=True)
