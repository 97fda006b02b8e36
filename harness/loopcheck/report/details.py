"""The data behind the page's cells: sources, orders, histograms, reasons and timelines.

Structs here are encoded as arrays, and equal things are stored once for each case, which keeps the
page small. assets/data.js reads them in the same order of fields.
"""

import re
from collections.abc import Sequence

from msgspec import Struct

from loopcheck import paths, refloop
from loopcheck.explain import wording
from loopcheck.explain.diagnosis import find_fault
from loopcheck.explain.orders import describe_orders
from loopcheck.formats import text
from loopcheck.model import CaseResult, Outcome, Seen
from loopcheck.progress import progress_bar
from loopcheck.refloop import AllowedSet
from loopcheck.report.content import Content
from loopcheck.report.pages import Lanes, lanes, listing
from loopcheck.running.pool import Pool
from loopcheck.suite.header import parse_header

_LISTED_ORDERS = 6
_DRAWN_ORDERS = 2
_LISTED_OUTPUTS = 6
_KEPT_LINES = 40
_KEPT_ROWS = 40
_KEPT_SOURCE = 20_000
_KEPT_STDERR = 300


class _Order(Struct, array_like=True):
    output: int
    conditions: list[str]
    lanes: Lanes


class _Allowed(Struct, array_like=True):
    profiles: list[str]
    count: int
    complete: bool
    orders: list[_Order]


class _Bar(Struct, array_like=True):
    """One bar of a histogram, but for its height."""

    output: int
    verdict: str
    # The index of the first line that differs, or -1.
    departs: int
    notes: list[str]
    rules: list[str]
    stderr: str


class _Cell(Struct, array_like=True):
    verdict: str
    allowed: int
    runs: int
    # The index of a bar, and how many runs printed it.
    histogram: list[tuple[int, int]]
    note: str


class Detail(Struct, array_like=True):
    name: str
    topic: str
    summary: str
    rule: str
    basis: str
    scored: bool
    source: str
    outputs: list[tuple[list[str], int]] = []
    sets: list[_Allowed] = []
    bars: list[_Bar] = []
    cells: list[_Cell] = []
    # For each target, the index of its cell, or -1.
    columns: list[int] = []


def details(content: Content, pool: Pool) -> list[Detail]:
    def describe(name: str) -> Detail:
        with pool.turn():
            return _Builder(content, name).build()

    names = sorted({*content.cases, *content.library.paths})
    with progress_bar("Drawing timelines", len(names)) as advance:
        return pool.map(describe, names, advance)


def _intern[T](items: list[T], item: T) -> int:
    if item not in items:
        items.append(item)
    return items.index(item)


class _Builder:
    def __init__(self, content: Content, name: str) -> None:
        self._content = content
        self._library = library = content.library
        self._name = name
        self._known_sets: dict[object, int] = {}
        self._reasons: dict[object, tuple[list[str], list[str]]] = {}
        source = library.sources.get(name, "")
        header, case = parse_header(source), content.cases.get(name)
        self._detail = Detail(
            name=text.visible(name),
            topic=text.visible(case.topic) if case else "",
            summary=text.visible(case.summary if case else header.summary),
            rule=text.visible((case.rule if case else header.rule) or ""),
            basis=(case and case.basis) or "",
            scored=bool(case and case.scored),
            source=listing(source if len(source) <= _KEPT_SOURCE else source[:_KEPT_SOURCE] + "…"),
        )

    def build(self) -> Detail:
        detail, sets = self._detail, self._library.sets.get(self._name, {})
        # Profiles that allow the same share the first one's timelines.
        for profile in sorted(sets, key=lambda name: name != self._content.base.run.profile):
            if not sets[profile].error:
                self._add_set(profile, sets[profile])
        for column in self._content.columns:
            result = column.results.get(self._name)
            cell = result and self._cell(result, column.run.profile)
            detail.columns.append(_intern(detail.cells, cell) if cell else -1)
        return detail

    def _output(self, stdout: Sequence[str], code: int, keep: int = 0) -> int:
        most = max(_KEPT_LINES, keep + 2)
        rest = [f"… {len(stdout) - most} more lines"] if len(stdout) > most + 1 else stdout[most:]
        lines = [text.visible(line) for line in (*stdout[:most], *rest)]
        return _intern(self._detail.outputs, (lines, code))

    def _add_set(self, profile: str, allowed: AllowedSet) -> int:
        key = (allowed.complete, frozenset(one.outcome for one in allowed.outcomes))
        if key not in self._known_sets:
            self._known_sets[key] = len(self._detail.sets)
            count, orders = len(allowed.outcomes), self._orders(profile, allowed)
            self._detail.sets.append(_Allowed([], count, allowed.complete, orders))
        _intern(self._detail.sets[self._known_sets[key]].profiles, profile)
        return self._known_sets[key]

    def _orders(self, profile: str, allowed: AllowedSet) -> list[_Order]:
        outcomes = allowed.outcomes
        path, drawn = self._library.paths[self._name], list(enumerate(outcomes[:_DRAWN_ORDERS]))
        orders = [
            _Order(self._output(o.stdout, o.exit), o.conditions, lanes(o.timeline, _KEPT_ROWS))
            for o in describe_orders(path, profile, drawn, len(outcomes) == 1)
        ]
        return orders + self._bare([one.outcome for one in outcomes[_DRAWN_ORDERS:_LISTED_ORDERS]])

    def _bare(self, outcomes: Sequence[Outcome]) -> list[_Order]:
        return [_Order(self._output(one.stdout, one.exit), [], []) for one in outcomes]

    def _cell(self, result: CaseResult, profile: str) -> _Cell:
        current = self._library.current(result, profile)
        note = "" if result.seen else text.describe(result)
        if current and not current.error:
            index = self._add_set(profile, current)
        else:
            orders = self._bare(result.allowed[:_LISTED_ORDERS])
            stored = _Allowed(
                [text.visible(profile)], result.allowed_count, result.complete, orders
            )
            index = _intern(self._detail.sets, stored)
            if self._name in self._library.paths and not current:
                note = "The program or the reference has changed since this run."
        telling = sorted(result.seen, key=lambda seen: seen.verdict != result.verdict)
        histogram = [
            (_intern(self._detail.bars, self._bar(seen, profile, current)), seen.count)
            for seen in telling[:_LISTED_OUTPUTS]
        ]
        return _Cell(result.verdict, index, result.runs, histogram, note)

    def _bar(self, seen: Seen, profile: str, current: AllowedSet | None) -> _Bar:
        notes = [seen.note] if seen.note else []
        rules: list[str] = []
        departs = seen.departure.matched if seen.departure else -1
        if seen.departure:
            steps = [wording.step(step) for step in seen.departure.allowed]
            expected = " or ".join(wording.elided(steps, 4))
            got = wording.step(seen.departure.got)
            notes.append(f"Line {departs + 1} of the output is {got}, where Node gives {expected}.")
            reasons, rules = self._explain(seen, departs, profile, current) if current else ([], [])
            notes += reasons
        if seen.allowed_by:
            notes.append(f"Allowed by {', '.join(seen.allowed_by)}.")
        output = self._output(seen.stdout, seen.exit, departs)
        shown = [text.visible(note) for note in notes]
        return _Bar(output, seen.verdict, departs, shown, rules, _gist(seen.stderr))

    def _explain(
        self, seen: Seen, departs: int, profile: str, allowed: AllowedSet
    ) -> tuple[list[str], list[str]]:
        key = (seen.stdout, seen.exit, profile)
        if key not in self._reasons:
            path = self._library.paths[self._name]
            judgement = refloop.judge(path, seen.stdout, seen.exit, profile)
            reasons = []
            # A result keeps only the start of a long output, which may be judged otherwise.
            if (judgement.verdict, judgement.matched) == ("forbidden", departs):
                reasons = find_fault(
                    path, profile, seen.stdout, seen.exit, judgement, allowed
                ).reasons
            rules = dict.fromkeys(reason.rule for reason in reasons if reason.rule)
            self._reasons[key] = [reason.text for reason in reasons], list(rules)
        return self._reasons[key]


def _gist(stderr: str) -> str:
    """The lines that name an error, without the stack or the folder of this checkout."""
    lines = [line.strip() for line in paths.without_root(stderr).splitlines()]
    errors = [line for line in lines if re.match(r"(Uncaught )?\w*[Ee]rror\b", line)]
    return listing("\n".join((errors or list(filter(None, lines)))[:2]))[:_KEPT_STDERR]
