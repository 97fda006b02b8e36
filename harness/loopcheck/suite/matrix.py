"""The precedence matrix: in each context, which of two kinds of callback runs first."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

from loopcheck.model import RunResult

CONTEXTS = {
    "cjs-main": "CommonJS main",
    "esm-main": "ESM main",
    "tick": "tick",
    "microtask": "microtask",
    "timer": "timer",
    "immediate": "immediate",
    "fs-callback": "fs callback",
    "before-exit": "beforeExit",
    "connect": "connect",
    "data": "data",
    "socket-error": "socket error",
    "close": "close",
    "port-message": "port message",
}
# Each kind is also the line that its callback prints.
KINDS = ("tick", "promise", "immediate", "timeout", "fs")
PAIRS = tuple(combinations(KINDS, 2))

# "lost" means that some output lacked one of the two lines.
type Order = Literal["a", "b", "either", "lost"]
type Cells = dict[tuple[str, str, str], Cell]


class Cell(Struct, frozen=True):
    a: str
    b: str
    order: Order
    # The cases behind the cell: one for each order of scheduling.
    cases: tuple[str, ...]

    def allows(self, seen: "Cell") -> bool:
        return seen.order == self.order or (self.order == "either" and seen.order != "lost")


def case_name(context: str, first: str, second: str) -> str:
    return f"matrix/{context}/{first}-then-{second}.{'mjs' if context == 'esm-main' else 'cjs'}"


def matrix_cells(outputs: Mapping[str, Iterable[Sequence[str]]]) -> Cells:
    """The cells, keyed by (context, a, b), from each case's outputs, be they allowed or seen.

    A cell for which there is no output is left out.
    """
    cells: Cells = {}
    for context in CONTEXTS:
        for a, b in PAIRS:
            names = (case_name(context, a, b), case_name(context, b, a))
            orders = {_order(lines, a, b) for name in names for lines in outputs.get(name, ())}
            if len(orders) > 1:
                orders = {"lost" if "lost" in orders else "either"}
            if orders:
                present = tuple(name for name in names if name in outputs)
                cells[context, a, b] = Cell(a, b, orders.pop(), present)
    return cells


def reference_cells(run: RunResult) -> Cells:
    return matrix_cells({r.case: [outcome.stdout for outcome in r.allowed] for r in run.results})


def seen_cells(run: RunResult) -> Cells:
    return matrix_cells({r.case: [seen.stdout for seen in r.seen] for r in run.results})


def cell_text(cell: Cell) -> str:
    return {
        "a": f"always {cell.a} first",
        "b": f"always {cell.b} first",
        "either": "either",
        "lost": "a callback did not run",
    }[cell.order]


def _order(lines: Sequence[str], a: str, b: str) -> Order:
    if a not in lines or b not in lines:
        return "lost"
    return "a" if lines.index(a) < lines.index(b) else "b"
