"""A job summary in GitHub's Markdown."""

import re

from loopcheck.formats import text
from loopcheck.model import CaseResult, RunResult

# GitHub drops a summary of more than 1 MiB.
_LISTED_CASES = 200


def escape(words: str) -> str:
    """Text that stays text, in a table cell too."""
    return re.sub(r"[\\`*_\[\]<>|&~#$@!]|:(?=\S)|(?<=www)\.", r"\\\g<0>", text.visible(words))


def code(words: str) -> str:
    """A code span that is safe in a table cell."""
    return f"<code>{escape(words)}</code>"


def render(run: RunResult) -> str:
    failing = [result for result in run.results if result.fails]
    known = [r for r in run.results if r.baseline == "known" and r.verdict != "pass"]
    outcome = f"{text.counted(len(failing), 'case')} failed" if failing else "passed"
    lines = [f"## loopcheck: {outcome}", "", escape(text.heading(run)), ""]
    lines += (f"- {escape(line)}" for line in text.totals(run))
    if failing:
        lines += ["", *_table(failing)]
    if known:
        summary = f"<details><summary>{text.counted(len(known), 'known divergence')}</summary>"
        lines += ["", summary, "", *_table(known), "", "</details>"]
    return "\n".join(lines) + "\n"


def _table(results: list[CaseResult]) -> list[str]:
    rows = [
        (rule or "", result.case, text.status(result), text.describe(result))
        for rule, group in text.by_rule(results).items()
        for result in group
    ]
    lines = ["| Rule | Case | Verdict | What happened |", "| --- | --- | --- | --- |"]
    lines += (f"| {' | '.join(map(escape, row))} |" for row in rows[:_LISTED_CASES])
    if len(rows) > _LISTED_CASES:
        lines += ["", f"And {len(rows) - _LISTED_CASES} more."]
    return lines
