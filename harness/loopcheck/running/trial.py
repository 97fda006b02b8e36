"""One case on one target: the runs so far, and the verdict that they add up to."""

import threading
from collections import Counter

from loopcheck.model import FAILING, CaseResult, Outcome, Seen, Verdict
from loopcheck.running.process import Execution
from loopcheck.running.referee import Referee, clipped
from loopcheck.suite.cases import Case
from loopcheck.suite.scoring import is_scored

_LISTED_ALLOWED = 12
_RARE_SHARE = 0.2
_WORST_FIRST: tuple[Verdict, ...] = (*FAILING, "unsupported")


class Trial:
    def __init__(self, case: Case, referee: Referee, missing_features: tuple[str, ...]) -> None:
        self.case = case
        self.referee = referee
        self.missing_features = missing_features
        self.tally: Counter[Verdict] = Counter()
        # The whole of each forbidden outcome, to be tried on the other profiles.
        self.forbidden: list[tuple[Outcome, Seen]] = []
        self._histogram: dict[object, Seen] = {}
        self._seconds = 0.0
        self._lock = threading.Lock()

    @property
    def runnable(self) -> bool:
        return not self.missing_features and not self.referee.allowed.error

    @property
    def is_runaway(self) -> bool:
        """Whether it has flooded, or done nothing but hang, which is too costly to repeat."""
        hung = self._histogram.get("timeout")
        only_hangs = hung is not None and hung.count == self.tally.total() >= 2
        return only_hangs or "flood" in self._histogram

    @property
    def varies(self) -> bool:
        return len(self._histogram) > 1

    @property
    def rarely_diverges(self) -> bool:
        return 0 < self.tally["diverge"] < _RARE_SHARE * self.tally.total()

    @property
    def verdict(self) -> Verdict:
        """One bad run is enough, except for `late`, which any prompt run refutes."""
        if self.referee.allowed.error:
            return "undecided"
        if self.missing_features:
            return "unsupported"
        worst: Verdict = next((verdict for verdict in _WORST_FIRST if self.tally[verdict]), "pass")
        return "pass" if worst == "late" and self.tally["pass"] else worst

    def record(self, run: Execution) -> None:
        # Where a run was cut off is chance, so all that were cut off alike share a bar.
        key = run.ending if run.ending in ("timeout", "flood") else (run.stdout, run.exit)
        with self._lock:
            if key not in self._histogram:
                seen = self._histogram[key] = self.referee.assess(run)
                if seen.departure:
                    self.forbidden.append((Outcome(run.stdout, run.exit), seen))
            self._histogram[key].count += 1
            self.tally[self._histogram[key].verdict] += 1
            self._seconds += run.seconds

    def result(self) -> CaseResult:
        case, allowed = self.case, self.referee.allowed
        refused = {seen.note for seen in self._histogram.values() if seen.verdict == "unsupported"}
        return CaseResult(
            case=case.name,
            verdict=self.verdict,
            topic=case.topic,
            summary=case.summary,
            rule=case.rule,
            basis=case.basis,
            scored=is_scored(case, allowed),
            generated=case.generated,
            seen=sorted(self._histogram.values(), key=lambda s: (-s.count, s.stdout, s.exit)),
            allowed=[
                Outcome(clipped(o.stdout), o.exit) for o in allowed.outcomes[:_LISTED_ALLOWED]
            ],
            allowed_count=len(allowed.outcomes),
            complete=allowed.complete,
            seconds=round(self._seconds, 3),
            missing_features=self.missing_features or tuple(sorted(refused)),
            error=str(allowed.error or ""),
        )
