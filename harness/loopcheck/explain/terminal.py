"""An explanation as plain text, fit to paste into a bug report."""

import shlex
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from loopcheck.explain import wording
from loopcheck.explain.diagnosis import Diagnosis, Fault
from loopcheck.explain.explanation import Explanation, Replay
from loopcheck.explain.orders import Comparison, Order, Orders
from loopcheck.explain.precedence import Reason
from loopcheck.explain.timeline import Row
from loopcheck.formats.text import columns, counted, visible

_WIDTH = 100
_MOST_ROWS = 40
_MOST_CONDITIONS = 6
_STDERR_LINES = 8


def render(found: Explanation, show_all: bool) -> str:
    most = None if show_all else _MOST_ROWS
    blocks: list[Iterable[str]] = []
    if found.orders:
        blocks += _orders(found, found.orders, most)
    if found.target:
        runs = counted(sum(seen.runs for seen in found.outputs), "run")
        outputs = counted(len(found.outputs), "output")
        blocks.append([f"{found.program} on {found.target}: {outputs} in {runs}"])
    for seen in found.outputs:
        blocks += _diagnosis(found, seen, most)
    if found.comparison:
        blocks += _comparison(found.comparison, most)
    if found.replay:
        blocks.append(_replay(found, found.replay))
    texts = ("".join(f"{visible(line)}\n" for line in block) for block in blocks)
    return "\n".join(filter(None, texts))


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _wrapped(text: str, first: str = "  ") -> list[str]:
    hanging = " " * len(first)
    return textwrap.wrap(visible(text), _WIDTH, initial_indent=first, subsequent_indent=hanging)


def _orders(found: Explanation, orders: Orders, most: int | None) -> Iterator[list[str]]:
    yield [f"{found.program}: {wording.headline(found, orders)}", *_indented(orders.reasons)]
    for title, lines in wording.summary(orders):
        yield [f"{title}:", *_indented(lines)]
    for order in orders.shown:
        title = f"Order {order.number}: {wording.output(order.stdout, order.exit)}"
        yield [title, *_conditions(order, most)]
        yield _timeline(order.timeline, most)
    if (hidden := orders.count - len(orders.shown)) and not found.replay:
        yield [f"{counted(hidden, 'more order')}: --order N shows one, and --all shows all."]


def _conditions(order: Order, most: int | None) -> Iterator[str]:
    conditions = wording.elided(order.conditions, _MOST_CONDITIONS) if most else order.conditions
    for index, condition in enumerate(conditions):
        stop = "." if index == len(conditions) - 1 else ","
        yield from _wrapped(condition + stop, "  and  " if index else "  when ")
    yield from _wrapped(wording.stall(order))


def _timeline(rows: Sequence[Row], most: int | None, around: int = 0) -> list[str]:
    """If it is too long, the part that holds line `around` of the output is kept."""
    table: list[list[str]] = []
    focus = printed = 0
    previous = None
    for row in rows:
        moment = (row.iteration, row.phase)
        when = [str(row.iteration or "-"), row.phase] if moment != previous else ["", ""]
        previous = moment
        first, *rest = [wording.quoted(line) for line in row.printed] or [""]
        if printed <= around:
            focus = len(table) + min(around - printed, len(rest))
        printed += len(row.printed)
        table.append([*when, row.callback, row.origin, first])
        table += (["", "", "", "", line] for line in rest)
    start = max(0, min(focus - most // 2, len(table) - most)) if most else 0
    kept = table[start : start + most] if most else table
    lines = columns([["iteration", "phase", "callback", "source", "prints"], *kept])
    if start:
        lines.insert(1, f"({counted(start, 'earlier row')})")
    if later := len(table) - start - len(kept):
        lines.append(f"({counted(later, 'more row')}; --all shows them)")
    return _indented(lines)


def _diagnosis(found: Explanation, seen: Diagnosis, most: int | None) -> Iterator[list[str]]:
    times = f" ({counted(seen.runs, 'run')})" if seen.runs else ""
    yield [
        f"Seen{times}: {wording.output(seen.stdout, seen.exit)}",
        wording.verdict(found, seen),
        *_indented(seen.notes),
        *(_conditions(seen.order, most) if seen.order else ()),
    ]
    if seen.order:
        yield _timeline(seen.order.timeline, most)
    if seen.fault:
        yield list(_departure(seen, seen.fault))
        yield [line for reason in seen.fault.reasons for line in _wrapped(reason.text)]
        yield list(_rules(seen.fault.reasons))
        yield _wrapped(wording.other_profiles(seen))
        if seen.fault.timeline:
            rows = _timeline(seen.fault.timeline, most, seen.fault.matched)
            yield ["  The nearest allowed run:", *rows]
    yield _indented(f"stderr: {line}" for line in seen.stderr.splitlines()[:_STDERR_LINES])


def _departure(seen: Diagnosis, fault: Fault) -> Iterator[str]:
    yield f"  {wording.last_allowed(seen, fault)}"
    yield f"  Next came  {wording.step(fault.got)}"
    steps = [wording.step(one) + f" from {source}" * bool(source) for one, source in fault.expected]
    for index, line in enumerate(wording.elided(steps)):
        yield from _wrapped(line, "         or  " if index else "  Node gives ")


def _rules(reasons: Sequence[Reason]) -> Iterator[str]:
    # Reading the rules takes a tenth of a short run, and only a forbidden output needs them.
    from loopcheck.suite.rules import load_rules

    rules = load_rules()
    for name in dict.fromkeys(reason.rule for reason in reasons if reason.rule):
        rule = rules[name]
        yield f"  Rule {name} ({rule.basis}):"
        yield from _wrapped(rule.text, "    ")
        yield from _wrapped(f"See {rule.cite}." if rule.cite else "", "    ")


def _comparison(comparison: Comparison, most: int | None) -> Iterator[list[str]]:
    profiles = comparison.profiles
    differing = [entry for entry in comparison.orders if len(entry[1]) < len(profiles)]
    if differing:
        yield [f"The profiles differ on {len(differing)} of {len(comparison.orders)} orders."]
    else:
        yield [f"Every profile allows the same {counted(len(comparison.orders), 'order')}."]
    shown = sorted(comparison.orders, key=lambda entry: len(entry[1]) == len(profiles))[:most]
    rows = [
        [
            *(
                "yes" if name in allowing else "?" if why else "no"
                for name, why in profiles.items()
            ),
            wording.output(outcome.stdout, outcome.exit),
        ]
        for outcome, allowing in shown
    ]
    yield _indented(columns([[*profiles, "order"], *rows]))
    if hidden := len(comparison.orders) - len(shown):
        yield [f"  ({counted(hidden, 'more order')}; --all shows them)"]
    yield [f"  ? {name}: {why}" for name, why in profiles.items() if why]


def _replay(found: Explanation, replay: Replay) -> list[str]:
    if replay.plan is None:
        return [f"Steering could not make Node {replay.node} print order {replay.number}."]
    command = ["loopcheck", "oracle", "--profile", found.profile, "--replay", replay.plan]
    return [
        f"Node {replay.node}, steered along order {replay.number}, printed:",
        *_indented(replay.stdout),
        f"To repeat it: {shlex.join([*command, found.program])}",
    ]
