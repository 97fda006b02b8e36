"""What guides to the event loop teach, held against the allowed sets."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from loopcheck.refloop import AllowedSet
from loopcheck.suite.rules import Claim, Evidence

type Standing = Literal["fails", "racy", "undecided", "holds"]

# One piece of evidence against a claim outweighs any number for it.
_WORST_FIRST: tuple[Standing, ...] = ("fails", "racy", "undecided", "holds")


class Finding(Struct, frozen=True):
    key: str
    claim: Claim
    by_profile: dict[str, Standing]
    # The cases that give the claim its standing under some profile.
    cases: list[str]

    @property
    def verdict(self) -> str:
        standings = set(self.by_profile.values())
        return standings.pop() if len(standings) == 1 else "version-bound"

    @property
    def versions(self) -> str:
        """For a claim that is version-bound, such as `holds on 18, 20; fails on 22`."""
        groups: dict[str, list[str]] = {}
        for profile, standing in self.by_profile.items():
            groups.setdefault(standing, []).append(profile.removeprefix("node"))
        parts = (f"{standing} on {', '.join(majors)}" for standing, majors in groups.items())
        return "; ".join(parts) if len(groups) > 1 else ""


def assess(
    key: str, claim: Claim, sets: Mapping[str, Mapping[str, AllowedSet]], profiles: Sequence[str]
) -> Finding:
    by_profile: dict[str, Standing] = {}
    cases: list[str] = []
    for profile in profiles:
        found = [(e.case, _standing(e, sets.get(e.case, {}).get(profile))) for e in claim.evidence]
        native = [claim.native_verdict] if claim.native_verdict else []
        by_profile[profile] = _worst([*(standing for _, standing in found), *native])
        cases += (case for case, standing in found if standing == by_profile[profile])
    return Finding(key, claim, by_profile, list(dict.fromkeys(cases)))


def _worst(standings: Iterable[Standing]) -> Standing:
    return min(standings, key=_WORST_FIRST.index, default="undecided")


def _standing(evidence: Evidence, allowed: AllowedSet | None) -> Standing:
    truths = {_is_true(evidence, one.stdout) for one in allowed.outcomes} if allowed else set()
    if len(truths) > 1:
        return "racy"
    if not allowed or not allowed.complete:
        return "undecided"
    return "holds" if True in truths else "fails"


def _is_true(evidence: Evidence, stdout: Sequence[str]) -> bool:
    if evidence.before:
        first, second = evidence.before
        return first in stdout and second not in stdout[: stdout.index(first)]
    return evidence.prints in stdout if evidence.never is None else evidence.never not in stdout
