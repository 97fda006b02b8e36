"""Bringing the entries of a profile up to date by running its Node."""

import functools
from collections.abc import Callable, Mapping, Sequence
from itertools import batched

from loopcheck.oracle.aiming import aim
from loopcheck.oracle.recordings import Entry
from loopcheck.oracle.sampling import Runs, sample
from loopcheck.oracle.steering import OracleNode
from loopcheck.oracle.subjects import Subject
from loopcheck.progress import progress_bar

# An interrupted recording loses no more than this.
_CASES_PER_SAVE = 50


def record(
    node: OracleNode,
    subjects: Sequence[Subject],
    known: Mapping[str, Entry],
    wanted: Runs,
    save: Callable[[dict[str, Entry]], None],
) -> None:
    """Run the cases that are new or stale, have too few runs or have an outcome not yet seen."""
    work = [(subject, subject.current(known) or Entry(subject.hash, [])) for subject in subjects]
    work = [item for item in work if _is_unfinished(*item, wanted)]
    with progress_bar(f"Running Node {node.pin.node}", len(work)) as advance:
        for batch in batched(work, _CASES_PER_SAVE):
            node.pool.map(functools.partial(_finish, node, wanted), batch, advance)
            save({subject.case.name: entry for subject, entry in batch})


def _is_unfinished(subject: Subject, entry: Entry, wanted: Runs) -> bool:
    has_unseen = any(not entry.find(allowed.outcome) for allowed in subject.allowed.outcomes)
    return has_unseen or entry.plain < wanted.plain or entry.steered < wanted.steered


def _finish(node: OracleNode, wanted: Runs, item: tuple[Subject, Entry]) -> None:
    subject, entry = item
    sample(node, subject.case.path, entry, wanted)
    aim(node, subject.case.path, entry, subject.allowed)
