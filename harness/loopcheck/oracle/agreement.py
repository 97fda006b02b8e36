"""Comparing what Node printed with the allowed sets, in both directions."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from loopcheck import files
from loopcheck.errors import ExitCode
from loopcheck.model import DEFAULT_PROFILE
from loopcheck.oracle.recordings import Entry
from loopcheck.oracle.script import sets_wakeups
from loopcheck.oracle.steering import Plan
from loopcheck.oracle.subjects import Subject
from loopcheck.targets.install import pinned_nodes

# Required of the default profile only.
LEAST_TIGHTNESS_PERCENT = 99


class Finding(Struct, frozen=True, omit_defaults=True):
    """An outcome on which Node and the reference do not agree."""

    case: str
    stdout: tuple[str, ...]
    exit: int
    # For one that is unsound: the plan that shows it, if a steered run did.
    replay: str | None = None
    # For one that is unseen: how the reference gets there.
    schedule: str | None = None


class Agreement(Struct):
    """The counts cover the cases that have a current entry."""

    profile: str
    node: str
    libuv: str
    cases: int = 0
    plain_runs: int = 0
    steered_runs: int = 0
    fewest_runs: int = 0
    allowed: int = 0
    # Allowed outcomes that any run printed; that a plain run did; that needed a wake-up of V8's
    # at a time that the script set.
    seen: int = 0
    seen_plain: int = 0
    seen_with_set_wakeup: int = 0
    unsound: list[Finding] = []
    unseen: list[Finding] = []
    # Cases with no complete allowed set, and why.
    undecided: dict[str, str] = {}
    stale: list[str] = []
    missing: list[str] = []
    orphaned: list[str] = []

    @property
    def is_too_loose(self) -> bool:
        required = LEAST_TIGHTNESS_PERCENT if self.profile == DEFAULT_PROFILE else 0
        return self.seen * 100 < self.allowed * required

    @property
    def is_out_of_date(self) -> bool:
        return bool(self.stale or self.missing or self.orphaned)


class OracleResult(Struct, kw_only=True):
    format: int = files.FORMAT
    live: bool
    profiles: list[Agreement]

    @property
    def exit_code(self) -> ExitCode:
        if any(one.unsound or one.is_too_loose or one.is_out_of_date for one in self.profiles):
            return ExitCode.DIVERGES
        if any(one.undecided for one in self.profiles):
            return ExitCode.UNDECIDED
        return ExitCode.CONFORMS


def compare(
    profile: str,
    subjects: Sequence[Subject],
    entries: Mapping[str, Entry],
    orphaned: Sequence[str] = (),
) -> Agreement:
    pin = pinned_nodes()[profile]
    agreement = Agreement(profile, pin.node, pin.libuv, orphaned=list(orphaned))
    for subject in subjects:
        name, allowed = subject.case.name, subject.allowed
        if not allowed.complete:
            agreement.undecided[name] = str(allowed.error or "; ".join(allowed.reasons))
        if entry := subject.current(entries):
            _count_runs(agreement, entry)
            _check_sound(agreement, subject, entry)
            _check_tight(agreement, subject, entry)
        else:
            (agreement.stale if name in entries else agreement.missing).append(name)
    return agreement


def _count_runs(agreement: Agreement, entry: Entry) -> None:
    runs = entry.plain + entry.steered
    agreement.fewest_runs = min(agreement.fewest_runs, runs) if agreement.cases else runs
    agreement.cases += 1
    agreement.plain_runs += entry.plain
    agreement.steered_runs += entry.steered


def _check_sound(agreement: Agreement, subject: Subject, entry: Entry) -> None:
    """An incomplete set condemns nothing."""
    if subject.allowed.complete:
        allowed = {one.outcome for one in subject.allowed.outcomes}
        agreement.unsound += (
            Finding(subject.case.name, seen.stdout, seen.exit, replay=seen.replay)
            for seen in entry.outcomes
            if seen.outcome not in allowed
        )


def _check_tight(agreement: Agreement, subject: Subject, entry: Entry) -> None:
    """An incomplete set may hold stand-ins, as for a random number, that Node will never print."""
    for allowed in subject.allowed.outcomes if subject.allowed.complete else ():
        agreement.allowed += 1
        seen = entry.find(allowed.outcome)
        if seen is None:
            agreement.unseen.append(
                Finding(subject.case.name, allowed.stdout, allowed.exit, schedule=allowed.schedule)
            )
            continue
        agreement.seen += 1
        if seen.plain:
            agreement.seen_plain += 1
        elif seen.replay and sets_wakeups(Plan.parse(seen.replay).script or ""):
            agreement.seen_with_set_wakeup += 1
