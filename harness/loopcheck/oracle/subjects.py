"""Each case with today's hash and allowed set: what a recording is held against."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched

from msgspec import Struct

from loopcheck import refloop
from loopcheck.oracle.fingerprint import fingerprint
from loopcheck.oracle.recordings import Entry
from loopcheck.suite.cases import Case

_CASES_PER_CALL = 100


class Subject(Struct, frozen=True):
    case: Case
    hash: str
    allowed: refloop.AllowedSet

    def current(self, entries: Mapping[str, Entry]) -> Entry | None:
        """This case's entry, unless it is missing or stale."""
        entry = entries.get(self.case.name)
        return entry if entry and entry.hash == self.hash else None


def load_subjects(
    cases: Sequence[Case], profiles: Sequence[str], jobs: int
) -> dict[str, list[Subject]]:
    programs = [case.path for case in cases]
    with ThreadPoolExecutor(jobs) as executor:
        searches = {
            profile: [
                executor.submit(refloop.explore, batch, profile)
                for batch in batched(programs, _CASES_PER_CALL)
            ]
            for profile in profiles
        }
        hashes = [fingerprint(program) for program in programs]
        return {
            profile: list(
                map(Subject, cases, hashes, [one for part in parts for one in part.result()])
            )
            for profile, parts in searches.items()
        }
