"""The report in GitHub's Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from loopcheck.errors import LoopcheckError
from loopcheck.explain import wording
from loopcheck.formats import text
from loopcheck.formats.markdown import code, escape
from loopcheck.model import BASES, FAILING, CaseResult, Score, Step
from loopcheck.report.claims import Finding
from loopcheck.report.content import Content
from loopcheck.report.precedence import Conduct, spell
from loopcheck.report.targets import Column, fraction, percent
from loopcheck.suite.matrix import PAIRS

_SCORES_START, _SCORES_END = "<!-- scores -->", "<!-- /scores -->"
# GitHub stops rendering at about half a megabyte, so a long list keeps a few rows for each rule.
_MOST_ROWS = 600
_ROWS_PER_RULE = 4
_LONGEST_LINE = 80


def render(content: Content) -> str:
    sections = (_precedence, _divergences, _scores, _topics, _claims, _versions, _oracle)
    blocks = [block for section in sections for block in section(content)]
    return "\n\n".join(["# Event loop compatibility report", *blocks]) + "\n"


def with_scores(document: str, columns: Sequence[Column], name: str) -> str:
    """The document with the headline table between its two markers."""
    before, _, rest = document.partition(_SCORES_START)
    _, end, after = rest.partition(_SCORES_END)
    if not end:
        raise LoopcheckError(f"{name} needs the lines {_SCORES_START} and {_SCORES_END}")
    return f"{before}{_SCORES_START}\n{_score_table(columns)}\n{_SCORES_END}{after}"


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _names(content: Content) -> list[str]:
    return [escape(column.name) for column in content.columns]


def _precedence(content: Content) -> Iterator[str]:
    if not content.contexts:
        return
    base = content.base.run
    yield "## Which callback runs first"
    yield (
        f"The reference computes the orders that {escape(base.profile)} allows for callbacks that "
        "are scheduled in the same place: `a → b` is always `a` first, and `a ~ b` is either. "
        "Beside it, ✓ is a target that printed only what its own profile allows."
    )
    yield _table(
        ["Scheduled in", "Reference", *_names(content)],
        (
            [row.title, spell(row.allowed) or "see the pairs", *map(_mark, row.conducts)]
            for row in content.contexts
        ),
    )
    yield (
        f"Pair by pair, the one that is always first, or `either`: by the reference / as printed "
        f"by {escape(base.target.label)} in {text.counted(base.runs, 'run')} of each case. So few "
        "runs seldom show both sides of a race."
    )
    yield _table(
        ["Scheduled in", *(f"{a}, {b}" for a, b in PAIRS)],
        ([row.title, *(" / ".join(pair) for pair in row.pairs)] for row in content.contexts),
    )


def _mark(conduct: Conduct | None) -> str:
    if conduct is None:
        return "not run"
    return f"**✗ {conduct.fault}**" if conduct.fault else "✓ in part" if conduct.is_partial else "✓"


def _divergences(content: Content) -> Iterator[str]:
    yield "## Divergences"
    groups = content.divergences()
    rows = {rule: [r for c in cases for r in _faults(content, c)] for rule, cases in groups.items()}
    if not groups:
        yield "None: every target printed only what Node allows."
    most = _ROWS_PER_RULE if sum(map(len, rows.values())) > _MOST_ROWS else None
    for rule, cases in groups.items():
        yield f"### {escape(rule)} ({cases[0].basis or 'unknown rule'})" if rule else "### No rule"
        if statement := content.rules.get(rule or ""):
            yield f"Rule: {escape(statement)}"
        yield _table(
            ["Case", "Targets", "First line that differs", "Allowed there"], rows[rule][:most]
        )
        if most and len(rows[rule]) > most:
            yield f"And {len(rows[rule]) - most} more, in the HTML report."


def _faults(content: Content, case: CaseResult) -> list[list[str]]:
    """One row for each way in which the case failed, with all the targets that failed so."""
    targets: dict[tuple[str, str], list[str]] = {}
    for column in content.columns:
        result = column.results.get(case.case)
        if result and result.verdict in FAILING:
            targets.setdefault(_fault(result), []).append(escape(column.name))
    return [[escape(case.case), ", ".join(names), *fault] for fault, names in targets.items()]


def _fault(result: CaseResult) -> tuple[str, str]:
    seen = result.evidence
    if seen is None or seen.departure is None:
        return f"{result.verdict}: {escape((seen and seen.note) or result.error)}", ""
    allowed = " or ".join(wording.elided([_step(step) for step in seen.departure.allowed], 4))
    others = f" (allowed by {escape(', '.join(seen.allowed_by))})" if seen.allowed_by else ""
    return f"{seen.departure.matched + 1}: {_step(seen.departure.got)}{others}", allowed


def _step(step: Step) -> str:
    return text.describe_step(step) if step.line is None else code(step.line[:_LONGEST_LINE])


def _score(part: Score) -> str:
    return f"{percent(part)} ({fraction(part)})" if part.judged else fraction(part)


def _score_table(columns: Sequence[Column]) -> str:
    return _table(
        ["Target", "Version", "ECMAScript", "Documented", "Observed", "Unsupported"],
        (
            [
                escape(c.name),
                escape(c.version),
                *(_score(c.scores[b]) for b in BASES),
                f"{c.unsupported}",
            ]
            for c in columns
        ),
    )


def _scores(content: Content) -> Iterator[str]:
    yield "## Scores"
    yield (
        "Passes among the scored cases, by the basis of their rule. Observed rules are what Node "
        "does without promising it. A case that needs a feature which the target lacks is "
        "unsupported, and counts neither way."
    )
    yield _score_table(content.columns)
    yield "\n".join(
        f"- {escape(text.heading(run))}, {text.counted(run.runs, 'run')} of each case"
        + ("" if run.profile_checked else "; the reference has not been checked against this Node")
        for run in (column.run for column in content.columns)
    )


def _topics(content: Content) -> Iterator[str]:
    def cell(tally: Score) -> str:
        return f"**{fraction(tally)}**" if tally.passed < tally.judged else fraction(tally)

    yield "## By topic"
    rows = ([escape(topic.name), *map(cell, topic.tallies)] for topic in content.topics)
    yield _table(["Topic", *_names(content)], rows)


def _claims(content: Content) -> Iterator[str]:
    def row(finding: Finding) -> list[str]:
        claim, verdict = finding.claim, f"**{finding.verdict}**"
        shown = [*map(escape, finding.cases[:1])]
        shown += [f"C test {escape(claim.native_test)}"] if claim.native_test else []
        versions = f": {finding.versions}" if finding.versions else ""
        return [escape(claim.text), verdict + versions, escape(claim.note), ", ".join(shown)]

    yield "## Textbook claims"
    yield "Each verdict is computed from the allowed sets of every profile."
    yield _table(["Claim", "Verdict", "What happens", "Shown by"], map(row, content.claims))


def _versions(content: Content) -> Iterator[str]:
    yield "## Between versions of Node"
    for change in content.changes:
        yield f"### From {change.old.node} to {change.new.node}"
        for title, meanings in (("Becomes true", change.begins), ("Stops being true", change.ends)):
            if meanings:
                items = "\n".join(f"- {escape(meaning)}" for meaning in meanings)
                yield _folded(f"{title}: {text.counted(len(meanings), 'behaviour')}", items)
        if change.cases:
            items = "\n".join(f"- Case {escape(case.case)}" for case in change.cases)
            yield _folded(f"Different orders in {text.counted(len(change.cases), 'case')}", items)


def _oracle(content: Content) -> Iterator[str]:
    if content.oracle is None:
        return
    yield "## The reference against real Node"
    yield "Sound: Node printed nothing outside the allowed sets. Tight: it printed all of them."
    yield _table(
        [
            "Node",
            "libuv",
            "Cases",
            "Plain runs",
            "Steered runs",
            "Outside the sets",
            "Allowed and seen",
        ],
        (
            [
                escape(one.node),
                escape(one.libuv),
                *(
                    f"{n:,}"
                    for n in (one.cases, one.plain_runs, one.steered_runs, len(one.unsound))
                ),
                _score(Score(one.seen, one.allowed)),
            ]
            for one in content.oracle.profiles
        ),
    )
