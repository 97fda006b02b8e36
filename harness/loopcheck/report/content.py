"""Everything that a report says, before it is put into any format."""

from collections.abc import Sequence

from msgspec import Struct

from loopcheck.formats import text
from loopcheck.model import DEFAULT_PROFILE, FAILING, CaseResult, Score
from loopcheck.oracle.agreement import OracleResult
from loopcheck.report import claims, precedence, versions
from loopcheck.report.library import Library
from loopcheck.report.targets import Column
from loopcheck.running.pool import Pool
from loopcheck.suite.rules import load_claims


class Topic(Struct, frozen=True):
    name: str
    cases: int
    # For each target: passes among all the cases that it ran, scored or not.
    tallies: list[Score]


class Content(Struct, kw_only=True):
    columns: list[Column]
    # The column whose profile and output stand for Node.
    base: Column
    # Any one result of each case, for what all results of it have in common.
    cases: dict[str, CaseResult]
    rules: dict[str, str]
    library: Library
    contexts: list[precedence.Context]
    topics: list[Topic]
    claims: list[claims.Finding]
    changes: list[versions.Change]
    oracle: OracleResult | None

    def divergences(self) -> dict[str | None, list[CaseResult]]:
        """Each case that fails on some target, by rule."""
        failing = {r.case for c in self.columns for r in c.run.results if r.verdict in FAILING}
        return text.by_rule(case for name, case in self.cases.items() if name in failing)


def gather(columns: list[Column], oracle: OracleResult | None, pool: Pool) -> Content:
    runs = [column.run for column in columns]
    cases = dict(sorted({r.case: r for run in reversed(runs) for r in run.results}.items()))
    taught = load_claims()
    evidence = (piece.case for claim in taught.values() for piece in claim.evidence)
    library = Library([*cases, *evidence], pool)
    for column in columns:
        library.explore(column.run.profile, column.results)
    base = max(columns, key=_fitness_as_base)
    return Content(
        columns=columns,
        base=base,
        cases=cases,
        rules={name: rule for run in runs for name, rule in run.rules.items()},
        library=library,
        contexts=precedence.contexts(columns, base),
        topics=_topics(columns, cases),
        claims=[claims.assess(*entry, library.sets, library.profiles) for entry in taught.items()],
        changes=versions.changes(cases, library.sets),
        oracle=oracle,
    )


def _fitness_as_base(column: Column) -> tuple[int, bool, bool]:
    generated = sum(result.generated for result in column.run.results)
    return generated, column.run.profile == DEFAULT_PROFILE, column.is_node


def _topics(columns: Sequence[Column], cases: dict[str, CaseResult]) -> list[Topic]:
    names: dict[str, list[str]] = {}
    for name, case in cases.items():
        names.setdefault(case.topic, []).append(name)

    def tally(column: Column, wanted: list[str]) -> Score:
        verdicts = [column.results[name].verdict for name in wanted if name in column.results]
        return Score(verdicts.count("pass"), len(verdicts) - verdicts.count("unsupported"))

    return [
        Topic(topic, len(names[topic]), [tally(column, names[topic]) for column in columns])
        for topic in sorted(names)
    ]
