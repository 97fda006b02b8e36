"""From one wrong run to a finding: reproduce it, shrink it, and ask Node who is at fault."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from loopcheck.fuzz.bench import Bench, Sample
from loopcheck.fuzz.findings import Blame
from loopcheck.fuzz.program import Program
from loopcheck.fuzz.shrink import shrink

_STEADY_RUNS = 3
_UNSTEADY_RUNS = 20
# A candidate gets enough runs to expect this many wrong ones, which misses one time in twenty.
_EXPECTED_SIGHTINGS = 3
_CONFIRMING_RUNS = 10
# Every step of shrinking a hang waits for the limit, so it is cut to this until the last check.
_HANG_SECONDS = 1.0


class Reduction:
    """`best` is at all times the smallest program that was seen to go wrong."""

    def __init__(self, bench: Bench, sample: Sample) -> None:
        self.best = sample
        self.shown = self.runs = 1
        self.is_minimal = False
        self._bench = bench
        self._first = sample

    def measure(self) -> None:
        """Count how often `best` goes wrong. The run in which it was found counts too."""
        self.shown = self.runs = 1
        seeds = range(self.best.seed + 1, self.best.seed + _UNSTEADY_RUNS)
        for sample in self._bench.samples(self.best.program, seeds):
            self.runs += 1
            self.shown += sample.seen.verdict == self.best.seen.verdict
            if self.shown == _STEADY_RUNS + 1:
                break

    def shrink(self, must_stop: Callable[[], bool]) -> None:
        tries = math.ceil(_EXPECTED_SIGHTINGS * self.runs / self.shown)
        tries = 1 if self.shown == self.runs else min(tries, _UNSTEADY_RUNS)
        bench = self._bench
        if self.best.seen.verdict == "timeout":
            bench = replace(bench, timeout=min(bench.timeout, _HANG_SECONDS))

        def still_diverges(candidate: Program) -> bool:
            if must_stop():
                return False
            samples = bench.samples(candidate, range(self.best.seed, self.best.seed + tries))
            wrong = next((s for s in samples if s.seen.verdict == self.best.seen.verdict), None)
            self.best = wrong or self.best
            return wrong is not None

        shrink(self.best.program, still_diverges)
        self.is_minimal = not must_stop()
        self.measure()
        if self.best.seen.verdict == "timeout" and self.shown == 1:
            # It was only slow, and the short limit misled us.
            self.best, self.is_minimal = self._first, False
            self.measure()


def blame(oracle: Bench, sample: Sample) -> Blame:
    """A reference that is wrong about Node on this very program cannot condemn a target."""
    verdicts = set()
    for run in oracle.samples(sample.program, range(_CONFIRMING_RUNS)):
        if oracle.settled(run).is_wrong:
            return "reference"
        verdicts.add(run.seen.verdict)
    return "unconfirmed" if verdicts == {"undecided"} else "target"
