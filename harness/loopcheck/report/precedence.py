"""The precedence matrix, with the ten pairs of each context folded into one order."""

from collections.abc import Sequence

from msgspec import Struct

from loopcheck.explain.relations import chains
from loopcheck.model import FAILING
from loopcheck.report.targets import Column
from loopcheck.suite import matrix
from loopcheck.suite.matrix import KINDS, PAIRS, Cells

# Stages follow one another. The chains within a stage race.
type Stages = list[list[list[str]]]


class Conduct(Struct, frozen=True):
    """What one target did in one context."""

    # Its own profile's order, if that is not the order that the row shows.
    own_order: Stages | None
    # The case to look at, and what went wrong in a word or two; empty if nothing did.
    case: str
    fault: str
    is_partial: bool


class Context(Struct, frozen=True):
    key: str
    title: str
    allowed: Stages
    # For each target; None if it ran no case of this context.
    conducts: list[Conduct | None]
    # For each pair, the winner by the reference and by the witness.
    pairs: list[tuple[str, str]]


def contexts(columns: Sequence[Column], base: Column) -> list[Context]:
    """`base` gives the reference's side, and is the witness shown beside it."""
    reference, witnessed = matrix.reference_cells(base.run), matrix.seen_cells(base.run)
    own_references = [(column, matrix.reference_cells(column.run)) for column in columns]
    rows = []
    for key, title in matrix.CONTEXTS.items():
        if not any((key, *pair) in reference for pair in PAIRS):
            continue
        allowed = stages(reference, key)
        conducts = [_conduct(column, own, key, allowed) for column, own in own_references]
        pairs = [(_winner(reference, key, *p), _winner(witnessed, key, *p)) for p in PAIRS]
        rows.append(Context(key, title, allowed, conducts, pairs))
    return rows


def _winner(cells: Cells, context: str, a: str, b: str) -> str:
    cell = cells.get((context, a, b))
    return {"a": a, "b": b}.get(cell.order, cell.order) if cell else "not run"


def stages(cells: Cells, context: str) -> Stages:
    """Empty unless every pair was run, and the winners of those separate programs fit one order."""
    winners = {pair: _winner(cells, context, *pair) for pair in PAIRS}
    if not {*KINDS, "either"}.issuperset(winners.values()):
        return []
    beaten = {k: {o for p, w in winners.items() if w == k for o in p if o != k} for k in KINDS}
    if any(not beaten[loser] <= losers for losers in beaten.values() for loser in losers):
        return []
    ranked = sorted(KINDS, key=lambda kind: -len(beaten[kind]))
    found: Stages = []
    start = 0
    for end in range(1, len(ranked) + 1):
        group = ranked[start:end]
        if all(beaten[kind].issuperset(ranked[end:]) for kind in group):
            masks = [sum(1 << i for i, o in enumerate(group) if o in beaten[k]) for k in group]
            found.append([[group[index] for index in chain] for chain in chains(masks)])
            start = end
    return found


def _conduct(column: Column, reference: Cells, context: str, shown: Stages) -> Conduct | None:
    names = {
        matrix.case_name(context, *both): pair for pair in PAIRS for both in (pair, pair[::-1])
    }
    results = (column.results[name] for name in names if name in column.results)
    ran = [result for result in results if result.seen]
    if not ran:
        return None
    case = fault = ""
    if failed := next((result for result in ran if result.verdict in FAILING), None):
        case, fault = failed.case, failed.verdict
        departure = failed.evidence and failed.evidence.departure
        if fault == "diverge" and departure and departure.got.line in KINDS:
            fault = f"{departure.got.line} first"
    own = stages(reference, context)
    own_order = own if own and own != shown else None
    return Conduct(own_order, case, fault, len(ran) < len(names))


def spell(order: Stages) -> str:
    """Such as `tick → promise → ((immediate → timeout) ~ fs)`."""

    def joined(parts: Sequence[str], sign: str) -> str:
        return f"({sign.join(parts)})" if parts[1:] else parts[0]

    return " → ".join(joined([joined(chain, " → ") for chain in stage], " ~ ") for stage in order)
