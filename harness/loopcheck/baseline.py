"""Known divergences, keyed by case and verdict.

An entry lists every verdict that a short run may give the case, so one that also lists `pass`
records a divergence that shows only in some runs.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import product
from pathlib import Path

from msgspec import Struct

from loopcheck import files
from loopcheck.errors import LoopcheckError
from loopcheck.model import VERDICTS, BaselineStatus, Verdict
from loopcheck.progress import note
from loopcheck.suite.cases import Case, locate

# A case is `late` only when every run and rerun is. Below this share, that is too rare to record.
_NOTABLE_LATE_SHARE = 0.1


class Baseline(Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = files.FORMAT
    # What the file was written from. For readers only: a new version must meet the same baseline.
    target: str = ""
    # Losing a feature must not pass as `unsupported`. None leaves features unchecked.
    missing_features: list[str] | None = None
    known: dict[str, list[Verdict]] = {}

    def expected(self, case: Case) -> list[Verdict]:
        if self.missing_features is None:
            return self.known.get(case.name, ["pass", "unsupported"])
        if set(self.missing_features).intersection(case.features):
            return ["unsupported"]
        return self.known.get(case.name, ["pass"])

    def status(self, case: Case, verdict: Verdict) -> BaselineStatus | None:
        """None for a case that is as it should be and has no entry."""
        expected = self.expected(case)
        if verdict in expected:
            return "known" if case.name in self.known else None
        if verdict == "pass":
            return "fixed"
        return "changed" if case.name in self.known else "new"


def load_baseline(path: Path, drop_unknown: bool = False) -> Baseline:
    """An entry that names neither a case of the suite nor a file is an error, or is dropped."""
    baseline = files.load_json(path, Baseline, "baseline")
    for name, verdicts in baseline.known.items():
        if not set(verdicts) - {"pass"}:
            raise LoopcheckError(f"{path}: {name} needs a verdict other than pass")
    unknown = [name for name in baseline.known if not (locate(Path(name)) or Path()).is_file()]
    for name, folder in product(unknown, path.resolve().parents):
        if (folder / name).is_file():
            raise LoopcheckError(f"{path} names {name} as seen from {folder}: run loopcheck there")
    if unknown and not drop_unknown:
        raise LoopcheckError(
            f"{path} names unknown cases: {', '.join(unknown)}. `run --update-baseline` drops them"
        )
    for name in unknown:
        note(f"dropping {name} from the baseline: there is no such case")
        del baseline.known[name]
    return baseline


def entry_for(tally: Counter[Verdict]) -> list[Verdict]:
    """The verdicts that a few runs could give, from the verdicts of many single runs."""
    possible = set(+tally)
    if "late" in possible and tally["late"] < _NOTABLE_LATE_SHARE * tally.total():
        possible = possible - {"late"} | {"pass"}
    return [verdict for verdict in (*VERDICTS[1:], "pass") if verdict in possible]


def updated(
    old: Baseline,
    target: str,
    tallies: Iterable[tuple[Case, Counter[Verdict]]],
    missing: Collection[str],
) -> Baseline:
    """Rewrite what the run has tested, and keep the rest."""
    known = dict(old.known)
    untested = set(old.missing_features or ())
    for case, tally in tallies:
        untested.difference_update(case.features)
        known[case.name] = entry_for(tally)
    return Baseline(
        target=target,
        missing_features=sorted(untested.union(missing)),
        known={name: known[name] for name in sorted(known) if set(known[name]) - {"pass"}},
    )
