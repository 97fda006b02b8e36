"""Plain and seeded runs of a case."""

from pathlib import Path

from msgspec import Struct

from loopcheck.oracle.recordings import Entry
from loopcheck.oracle.steering import OracleNode


class Runs(Struct, frozen=True):
    plain: int
    steered: int


def sample(node: OracleNode, program: Path, entry: Entry, wanted: Runs) -> None:
    """Add runs until the entry has as many as are wanted."""
    for _ in range(entry.plain, wanted.plain):
        entry.add(node.run(program), None)
    # A seed also picks the kind of machine, so each case gets seeds of its own.
    first_seed = int(entry.hash[:4], 16)
    for index in range(entry.steered, wanted.steered):
        plan = node.seeded(first_seed + index)
        entry.add(node.run(program, plan), plan)
