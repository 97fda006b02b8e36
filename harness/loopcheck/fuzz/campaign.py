"""A campaign: many programs on one target, with each divergence put down to a cause."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator

from msgspec import Struct

from loopcheck.fuzz.bench import Bench, Sample
from loopcheck.fuzz.causes import cause_of, contains, without
from loopcheck.fuzz.findings import Finding
from loopcheck.fuzz.generate import generate
from loopcheck.fuzz.triage import Reduction, blame
from loopcheck.suite.cases import Case

# Programs sleep for about as long as they compute.
_WORKERS_PER_JOB = 2


class Limits(Struct, frozen=True):
    seeds: range
    seconds: float | None = None
    findings: int | None = None


class Campaign:
    """Its counts and findings are up to date at all times, also after an interruption."""

    def __init__(
        self,
        bench: Bench,
        limits: Limits,
        *,
        missing: Collection[str] = (),
        shrinks: bool = True,
        oracle: Callable[[], Bench] | None = None,
        known: Collection[Case] = (),
        on_finding: Callable[[Finding], None] = lambda finding: None,
    ) -> None:
        """`oracle` is called only once there is a finding to confirm."""
        self.findings: dict[str, Finding] = {}
        self.counts: Counter[str] = Counter()
        # The seeds of the programs that could not be judged, by reason.
        self.undecided: dict[str, list[int]] = {}
        self._bench = bench
        self._limits = limits
        self._missing = missing
        self._shrinks = shrinks
        self._oracle = oracle
        self._known = known
        self._on_finding = on_finding
        self._lock = threading.Lock()
        self._started = time.monotonic()
        self._handed_out = limits.seeds.start
        self._unfinished: set[int] = set()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    @property
    def next_seed(self) -> int:
        """Where another campaign must start so that no program is left out."""
        return min(self._unfinished, default=self._handed_out)

    @property
    def new_findings(self) -> list[Finding]:
        return [finding for finding in list(self.findings.values()) if not finding.known_as]

    def run(self, on_done: Callable[[], None] = lambda: None) -> None:
        def work(_: int) -> None:
            for seed in self._seeds():
                self._try(seed)
                self._unfinished.remove(seed)
                on_done()

        pool = self._bench.pool
        pool.map(work, range(pool.jobs * _WORKERS_PER_JOB))

    def _must_stop(self) -> bool:
        limits = self._limits
        is_late = limits.seconds is not None and self.seconds >= limits.seconds
        return is_late or (
            limits.findings is not None and len(self.new_findings) >= limits.findings
        )

    def _seeds(self) -> Iterator[int]:
        while not self._must_stop():
            with self._lock:
                seed = self._handed_out
                if seed not in self._limits.seeds:
                    return
                self._handed_out += 1
                self._unfinished.add(seed)
            yield seed

    def _try(self, seed: int) -> None:
        sample = self._bench.settled(self._bench.sample(generate(seed, self._missing), seed))
        with self._lock:
            verdict = "pass" if sample.seen.verdict == "late" else sample.seen.verdict
            self.counts[verdict] += 1
            if verdict == "undecided":
                self.undecided.setdefault(_reason(sample), []).append(seed)
        if sample.is_wrong and (unexplained := self._beyond_known_causes(sample)):
            self._investigate(unexplained)

    def _beyond_known_causes(self, sample: Sample) -> Sample | None:
        """Cut out what earlier findings show, so that a common fault cannot hide a rare one."""
        found = [
            finding
            for finding in list(self.findings.values())
            if finding.is_minimal and contains(sample.program, finding.sample.program)
        ]
        if not found:
            return sample
        rest = without(sample.program, [finding.sample.program for finding in found])
        again = self._bench.settled(self._bench.sample(rest, sample.seed))
        if again.is_wrong and rest != sample.program:
            return again
        with self._lock:
            found[0].programs += 1
        return None

    def _investigate(self, sample: Sample) -> None:
        reduction = Reduction(self._bench, sample)
        try:
            if self._shrinks:
                reduction.measure()
                reduction.shrink(self._must_stop)
        finally:
            finding = self._record(reduction, sample.seed)
        if finding and self._oracle and not finding.known_as:
            finding.blame = blame(self._oracle(), finding.sample)
            self._on_finding(finding)

    def _record(self, reduction: Reduction, seed: int) -> Finding | None:
        """The finding, if its cause is new."""
        best = reduction.best
        cause = (
            cause_of(best.program, best.seen.verdict) if reduction.is_minimal else f"seed-{seed}"
        )
        finding = Finding(
            cause=cause,
            seed=seed,
            sample=best,
            is_minimal=reduction.is_minimal,
            shown=reduction.shown,
            runs=reduction.runs,
        )
        finding.known_as = next((case.name for case in self._known if _covers(case, finding)), None)
        with self._lock:
            if earlier := self.findings.get(cause):
                earlier.programs += 1
                return None
            if (
                self._limits.findings is not None
                and len(self.new_findings) >= self._limits.findings
            ):
                return None
            self.findings[cause] = finding
        if not finding.known_as:
            self._on_finding(finding)
        return finding


def _covers(case: Case, finding: Finding) -> bool:
    return case.path.stem == finding.cause or (finding.is_minimal and case.rule == finding.rule)


def _reason(sample: Sample) -> str:
    """The reference's words, without the temporary file that they may name."""
    return sample.seen.note.rpartition("js:")[2].lstrip("0123456789: ")
