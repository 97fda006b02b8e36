"""Choosing cases by topic, rule and basis, and splitting them into shards."""

import hashlib
import re
from collections.abc import Sequence

from loopcheck.errors import LoopcheckError
from loopcheck.model import BASES, Shard
from loopcheck.suite.cases import Case


def select(
    cases: list[Case],
    topics: Sequence[str] | None = None,
    rules: Sequence[str] | None = None,
    bases: Sequence[str] | None = None,
) -> list[Case]:
    """The cases that match one value of each filter given. Values may be joined by commas."""
    chosen = cases
    for field, values in (("topic", topics), ("rule", rules), ("basis", bases)):
        wanted = {part for value in values or () for part in value.split(",")}
        known = set(BASES) if field == "basis" else {getattr(c, field) for c in cases} - {None}
        if unknown := sorted(wanted - known):
            hint = "see `loopcheck list`" if field == "rule" else ", ".join(sorted(known))
            raise LoopcheckError(f"no case has the {field} {unknown[0]!r} ({hint or 'none has'})")
        if wanted:
            chosen = [case for case in chosen if getattr(case, field) in wanted]
    if not chosen:
        raise LoopcheckError("no case matches the selection")
    return chosen


def parse_shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise LoopcheckError(f"--shard takes I/N with I from 1 to N, such as 2/4, not {text!r}")
    return int(found[1]), int(found[2])


def take_shard(cases: list[Case], index: int, count: int) -> tuple[list[Case], Shard]:
    """Every `count`th case, which spreads the slow topics evenly."""
    content = "\0".join(f"{case.name}\0{case.source}" for case in cases)
    digest = hashlib.sha256(content.encode()).hexdigest()[:16]
    return cases[index - 1 :: count], Shard(index, count, digest)
