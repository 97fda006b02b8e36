"""The oracle's result as text for a terminal."""

import shlex
from collections.abc import Iterator, Sequence

from loopcheck.formats.text import visible
from loopcheck.oracle.agreement import LEAST_TIGHTNESS_PERCENT, Agreement, Finding, OracleResult

_NAMES_SHOWN = 10


def summarize(result: OracleResult) -> str:
    lines = [line for agreement in result.profiles for line in _describe(agreement)]
    if any(agreement.is_out_of_date for agreement in result.profiles):
        lines.append("The recordings are out of date: run `loopcheck oracle --record`.")
    return "".join(f"{visible(line)}\n" for line in lines)


def _describe(agreement: Agreement) -> Iterator[str]:
    yield (
        f"{agreement.profile} (Node {agreement.node}, libuv {agreement.libuv}): "
        f"{agreement.cases:,} cases, {agreement.plain_runs:,} plain and "
        f"{agreement.steered_runs:,} steered runs, at least {agreement.fewest_runs} a case"
    )
    if agreement.cases:
        yield from _soundness(agreement)
        yield from _tightness(agreement)
    undecided = [f"{name}: {reason}" for name, reason in agreement.undecided.items()]
    yield from _listing("undecided (no complete allowed set)", undecided)
    yield from _listing("stale (the case or the pinned Node has changed)", agreement.stale)
    yield from _listing("missing (never recorded)", agreement.missing)
    yield from _listing("orphaned (no such case)", agreement.orphaned)


def _soundness(agreement: Agreement) -> Iterator[str]:
    if not agreement.unsound:
        yield "  sound: Node printed nothing outside the allowed sets"
        return
    yield f"  UNSOUND: forbidden outcomes that Node printed: {len(agreement.unsound)}"
    for finding in agreement.unsound:
        yield _outcome(finding)
        if finding.replay:
            options = ["--profile", agreement.profile, "--replay", finding.replay]
            yield f"      loopcheck oracle {shlex.join([*options, finding.case])}"


def _tightness(agreement: Agreement) -> Iterator[str]:
    if not agreement.allowed:
        return
    # Rounded down, so that 100.0% means all.
    percent = agreement.seen * 1000 // agreement.allowed / 10
    label = f"TOO LOOSE (under {LEAST_TIGHTNESS_PERCENT}%)" if agreement.is_too_loose else "tight"
    yield (
        f"  {label}: {agreement.seen:,} of {agreement.allowed:,} allowed outcomes seen "
        f"({percent}%), {agreement.seen_plain:,} of them in plain runs"
        + ("; never seen:" if agreement.unseen else "")
    )
    yield from map(_outcome, agreement.unseen)


def _outcome(finding: Finding) -> str:
    ending = f"signal {-finding.exit}" if finding.exit < 0 else f"exit {finding.exit}"
    return f"    {finding.case}: {' | '.join(finding.stdout)} ({ending})"


def _listing(title: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield f"  {title}: {len(items)}"
        yield from (f"    {item}" for item in items[:_NAMES_SHOWN])
    if len(items) > _NAMES_SHOWN:
        yield f"    and {len(items) - _NAMES_SHOWN} more (--json lists all)"
