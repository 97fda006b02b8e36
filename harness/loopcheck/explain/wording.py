"""Sentences that the terminal and the page share."""

from collections.abc import Iterable, Sequence

from loopcheck.explain.diagnosis import Diagnosis, Fault
from loopcheck.explain.explanation import Explanation
from loopcheck.explain.orders import Order, Orders
from loopcheck.explain.relations import Line
from loopcheck.formats.text import counted, describe_step, visible
from loopcheck.model import LATE_MS, Step

_MOST_LISTED = 12
_LONGEST_LINE = 100


def quoted(text: str) -> str:
    return f'"{visible(text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…")}"'


def elided(items: Sequence[str], most: int = _MOST_LISTED) -> list[str]:
    if len(items) <= most + 1:
        return list(items)
    return [*items[: most - 2], f"({len(items) - most} more)", *items[-2:]]


def output(stdout: Sequence[str], code: int | None) -> str:
    lines = ", ".join(elided([quoted(line) for line in stdout])) or "no output"
    return lines + (f", exit {code}" if code else "")


def step(one: Step) -> str:
    if one.line is not None:
        return describe_step(one)
    return "the end" if one.exit is None else f"the end, with exit code {one.exit}"


def headline(found: Explanation, orders: Orders) -> str:
    count = counted(orders.count, "order")
    if not orders.complete:
        return f"{found.profile} allows at least {count}. The list is incomplete:"
    if orders.count == 1:
        return f"{found.profile} allows exactly one order, whatever the timing."
    return f"{found.profile} allows {count}, likeliest first."


def summary(orders: Orders) -> list[tuple[str, list[str]]]:
    """Headings, each with its lines."""
    if orders.relations is None:
        return []
    relations = orders.relations
    chains = [" -> ".join(_names(chain)) for chain in relations.chains]
    races = [f"{_name(r.line)} against {', '.join(_names(r.rivals))}" for r in relations.races]
    sections = [
        ("Always in this order" if orders.complete else "In this order in all found", chains),
        ("Races, which go either way", races),
        ("Printed only sometimes", [", ".join(_names(relations.optional))]),
        ("Exit codes", [", ".join(map(str, orders.exits))] if orders.exits[1:] else []),
    ]
    return [(title, elided(lines)) for title, lines in sections if any(lines)]


def _name(line: Line) -> str:
    return quoted(line.text) + (f" #{line.occurrence}" if line.occurrence else "")


def _names(lines: Iterable[Line]) -> list[str]:
    return elided([_name(line) for line in lines])


def stall(order: Order) -> str:
    return "A stall that long is rare." if order.stall_ms > LATE_MS else ""


def verdict(found: Explanation, seen: Diagnosis) -> str:
    profile = found.profile
    if seen.verdict == "forbidden":
        return f"Forbidden: {profile} never prints this."
    if seen.verdict == "timeout":
        return f"Timeout: {profile} always ends."
    if seen.verdict == "crash":
        return "Crash."
    if seen.order is None:
        return "Undecided: the search found no schedule for this, but could not try them all."
    if seen.is_only_order:
        return f"Allowed: this is the only order on {profile}."
    if seen.order.stall_ms > LATE_MS:
        return (
            f"Allowed on {profile}, but only after a long stall. "
            "A runtime that prints this every time is ignoring a delay."
        )
    return f"Allowed: a legal race on {profile}, not a bug."


def other_profiles(seen: Diagnosis) -> str:
    if seen.allowed_by:
        return f"Allowed by {', '.join(seen.allowed_by)}: this differs between versions of Node."
    return "No other profile is known to allow it."


def last_allowed(seen: Diagnosis, fault: Fault) -> str:
    if not fault.matched:
        return "It goes wrong from the start."
    line = quoted(seen.stdout[fault.matched - 1])
    return f"The last allowed line is number {fault.matched}, {line}."
