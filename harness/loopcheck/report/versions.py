"""What changes from each version of Node to the next."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

from msgspec import Struct

from loopcheck import refloop
from loopcheck.model import CaseResult
from loopcheck.refloop import AllowedSet, Profile


class Change(Struct, frozen=True):
    old: Profile
    new: Profile
    # The meanings of the switches that are turned on, and of those that are turned off.
    begins: list[str]
    ends: list[str]
    # The cases whose allowed sets differ.
    cases: list[CaseResult]

    @property
    def topics(self) -> list[tuple[str, int]]:
        return Counter(case.topic for case in self.cases).most_common()


def changes(
    cases: Mapping[str, CaseResult], sets: Mapping[str, Mapping[str, AllowedSet]]
) -> list[Change]:
    known = refloop.profiles()
    meanings = known.switches.items()
    return [
        Change(
            old,
            new,
            begins=[text for name, text in meanings if new.switches[name] > old.switches[name]],
            ends=[text for name, text in meanings if new.switches[name] < old.switches[name]],
            cases=[
                case
                for name, case in cases.items()
                if name in sets and _differ(sets[name][old.name], sets[name][new.name])
            ],
        )
        for old, new in pairwise(profile for profile in known.profiles if profile.pinned)
    ]


def _differ(old: AllowedSet, new: AllowedSet) -> bool:
    outcomes = [{one.outcome for one in allowed.outcomes} for allowed in (old, new)]
    return old.complete and new.complete and outcomes[0] != outcomes[1]
