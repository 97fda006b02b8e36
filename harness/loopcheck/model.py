"""The result of a run. Every report is written from this model alone."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct

from loopcheck import __version__, files

type Verdict = Literal["pass", "diverge", "late", "timeout", "crash", "unsupported", "undecided"]
type Basis = Literal["ecmascript", "documented", "observed"]
type BaselineStatus = Literal["known", "new", "changed", "fixed"]

BASES: tuple[Basis, ...] = ("ecmascript", "documented", "observed")
# When the runs of a case differ, the earliest of these is its verdict.
FAILING: tuple[Verdict, ...] = ("diverge", "crash", "timeout", "undecided", "late")
VERDICTS: tuple[Verdict, ...] = ("pass", *FAILING, "unsupported")

DEFAULT_PROFILE = "node24"
# An allowed outcome that needs a longer unexplained pause than this counts as late.
LATE_MS = 25


class Outcome(Struct, frozen=True):
    stdout: tuple[str, ...]
    exit: int


class Step(Struct, frozen=True, omit_defaults=True):
    """What can come next in an output: a line, or the end of the program with an exit code."""

    line: str | None = None
    exit: int | None = None
    schedule: str = ""


class Departure(Struct, frozen=True):
    """Where an output leaves the allowed set: after `matched` lines, `got` came."""

    matched: int
    got: Step
    allowed: tuple[Step, ...]


class Seen(Struct, omit_defaults=True):
    """One bar of a case's histogram. A negative `exit` is the signal that ended the process."""

    stdout: tuple[str, ...]
    exit: int
    count: int
    verdict: Verdict
    stall_ms: float = 0
    departure: Departure | None = None
    allowed_by: tuple[str, ...] = ()
    note: str = ""
    stderr: str = ""


class CaseResult(Struct, kw_only=True, omit_defaults=True):
    case: str
    verdict: Verdict
    topic: str
    summary: str
    rule: str | None
    basis: Basis | None
    scored: bool
    generated: bool
    # Commonest first. Empty when the case was not run.
    seen: list[Seen]
    # The likeliest allowed outcomes; `allowed_count` says how many there are in all.
    allowed: list[Outcome]
    allowed_count: int
    complete: bool
    seconds: float
    missing_features: tuple[str, ...] = ()
    # Why the reference would not take the program: a refusal or a syntax error.
    error: str = ""
    baseline: BaselineStatus | None = None

    @property
    def runs(self) -> int:
        return sum(seen.count for seen in self.seen)

    @property
    def evidence(self) -> Seen | None:
        """The commonest outcome among those that gave the case its verdict."""
        return next((seen for seen in self.seen if seen.verdict == self.verdict), None)

    @property
    def fails(self) -> bool:
        """Whether the case fails the run, given the baseline if there was one."""
        return self.baseline != "known" if self.baseline else self.verdict in FAILING


class TargetInfo(Struct, frozen=True):
    name: str
    # With `{}` for the case, and without the paths of this machine where loopcheck chose them.
    command: tuple[str, ...]
    versions: dict[str, str]

    @property
    def label(self) -> str:
        versions = ", ".join(f"{name} {version}" for name, version in self.versions.items())
        return f"{self.name} ({versions})" if versions else self.name


class Shard(Struct, frozen=True):
    index: int
    count: int
    # A hash of the whole selection, by which `merge` knows shards of the same run.
    selection: str


class RunResult(Struct, kw_only=True):
    format: int = files.FORMAT
    loopcheck: str = __version__
    target: TargetInfo
    profile: str
    # False for a Node whose versions the reference has not been checked against.
    profile_checked: bool
    runs: int
    shard: Shard | None = None
    # The text of each rule that the cases name.
    rules: dict[str, str]
    results: list[CaseResult]


class Score(Struct, frozen=True):
    passed: int
    judged: int


def score(results: Iterable[CaseResult], basis: Basis | None = None) -> Score:
    """Passes among the scored cases that the target supports, for one basis or for all."""
    verdicts = Counter(
        result.verdict
        for result in results
        if result.scored and result.verdict != "unsupported" and basis in (None, result.basis)
    )
    return Score(verdicts["pass"], verdicts.total())


def load_result(path: Path) -> RunResult:
    return files.load_json(path, RunResult, "result")
