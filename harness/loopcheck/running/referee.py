"""Judging outputs by the allowed sets of one profile."""

import os
import signal
from collections.abc import Callable, Sequence
from itertools import batched
from pathlib import Path

from loopcheck import refloop
from loopcheck.model import LATE_MS, Departure, Outcome, Seen, Step, Verdict
from loopcheck.refloop import AllowedSet, Judgement
from loopcheck.running.pool import Pool
from loopcheck.running.process import MAX_STDOUT, Execution
from loopcheck.targets.adapter import protocol_error, undeclared_feature

# A set that takes longer than this is left incomplete, and each output gets a guided search.
_EXPLORE_OPTIONS = ("--max-seconds", "5")
_PROGRAMS_PER_TASK = 50
_KEPT_LINES = 200
_KEPT_CHARACTERS = 500


def explore_all(
    programs: Sequence[Path], profile: str, pool: Pool, on_done: Callable[[], None] = lambda: None
) -> list[AllowedSet]:
    def explore(batch: Sequence[Path]) -> list[AllowedSet]:
        with pool.turn():
            sets = refloop.explore(batch, profile, _EXPLORE_OPTIONS)
        for _ in sets:
            on_done()
        return sets

    batches = pool.map(explore, batched(programs, _PROGRAMS_PER_TASK))
    return [allowed for batch in batches for allowed in batch]


class Referee:
    """Judges the outputs of one program."""

    def __init__(self, program: Path, allowed: AllowedSet, profile: str) -> None:
        self.allowed = allowed
        self._program = program
        self._profile = profile
        self._stalls = {outcome.outcome: outcome.stall_ms for outcome in allowed.outcomes}
        # A stall that every outcome needs is the program's doing, not the target's.
        self._least_stall = min(self._stalls.values(), default=0) if allowed.complete else 0

    def judge(self, outcome: Outcome) -> Judgement:
        stall = self._stalls.get(outcome)
        # An incomplete search may not have come upon the schedule with the least stall.
        if stall is not None and (self.allowed.complete or stall <= LATE_MS):
            return Judgement("allowed", stall_ms=stall)
        if self.allowed.complete:
            return self._nearest(outcome)
        searched = refloop.judge(self._program, outcome.stdout, outcome.exit, self._profile)
        if stall is not None and searched.verdict != "allowed":
            return Judgement("allowed", stall_ms=stall)
        return searched

    def assess(self, run: Execution) -> Seen:
        """The run as a bar of a histogram, with a count of zero."""
        seen = Seen(clipped(run.stdout), run.exit, 0, "timeout", stderr=run.stderr)
        if run.ending == "timeout":
            seen.note = f"still running at the time limit; lines printed: {len(run.stdout)}"
            if why := self.allowed.why_endless:
                seen.verdict = "undecided"
                seen.note += f". Node may not finish it either: {why}"
        elif run.ending == "signal":
            seen.verdict = "crash"
            seen.note = f"died of signal {-run.exit} ({signal.strsignal(-run.exit)})"
        elif run.ending == "flood":
            seen.verdict = self._flood_verdict()
            seen.note = f"stopped at the limit of {MAX_STDOUT >> 20} MiB of output"
        elif error := protocol_error(run):
            seen.verdict, seen.note = "crash", error
        elif feature := undeclared_feature(run):
            seen.verdict, seen.note = "unsupported", feature
        else:
            self._assess_outcome(seen, Outcome(run.stdout, run.exit))
        return seen

    def _assess_outcome(self, seen: Seen, outcome: Outcome) -> None:
        judgement = self.judge(outcome)
        if judgement.verdict == "allowed":
            seen.verdict, seen.stall_ms, seen.stderr = "pass", judgement.stall_ms, ""
            if judgement.stall_ms - self._least_stall > LATE_MS:
                seen.verdict = "late"
                seen.note = f"allowed only after a stall of {judgement.stall_ms:g} ms"
        elif judgement.verdict == "forbidden":
            seen.verdict = "diverge"
            got = _step(outcome, judgement.matched)
            steps = tuple(Step(step.line, step.exit) for step in judgement.next)
            seen.departure = Departure(judgement.matched, _clipped_step(got), steps)
        else:
            seen.verdict = "undecided"
            seen.note = str(judgement.error or "; ".join(judgement.reasons))

    def _flood_verdict(self) -> Verdict:
        sizes = (sum(len(line.encode()) + 2 for line in o.stdout) for o in self._stalls)
        is_too_long = self.allowed.complete and all(size < MAX_STDOUT for size in sizes)
        return "diverge" if is_too_long else "undecided"

    def _nearest(self, outcome: Outcome) -> Judgement:
        """What a complete set says of an outcome outside it, in the form of a guided search."""
        shared = {
            allowed: len(os.path.commonprefix([allowed.stdout, outcome.stdout]))
            for allowed in self._stalls
        }
        matched = max(shared.values(), default=0)
        steps = (_step(allowed, matched) for allowed in shared if shared[allowed] == matched)
        return Judgement("forbidden", matched=matched, next=tuple(dict.fromkeys(steps)))


def _step(outcome: Outcome, position: int) -> Step:
    if position < len(outcome.stdout):
        return Step(line=outcome.stdout[position])
    return Step(exit=outcome.exit)


def _clipped_line(line: str) -> str:
    return line if len(line) <= _KEPT_CHARACTERS else line[:_KEPT_CHARACTERS] + "…"


def _clipped_step(step: Step) -> Step:
    return step if step.line is None else Step(line=_clipped_line(step.line))


def clipped(stdout: tuple[str, ...]) -> tuple[str, ...]:
    """Outputs are judged whole, but a result keeps only the start of a very long one."""
    rest = (f"… {len(stdout) - _KEPT_LINES} more lines",) if len(stdout) > _KEPT_LINES else ()
    return (*map(_clipped_line, stdout[:_KEPT_LINES]), *rest)
