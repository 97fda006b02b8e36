"""The report as one page. The tables are written here; the cases are drawn in the browser."""

from collections import Counter

from loopcheck.formats.text import visible
from loopcheck.model import BASES, Score
from loopcheck.report import precedence, targets
from loopcheck.report.content import Content
from loopcheck.report.details import details
from loopcheck.report.pages import embedded_json, render_page
from loopcheck.running.pool import Pool
from loopcheck.suite.matrix import PAIRS
from loopcheck.suite.rules import load_rules

_SCRIPTS = ("data.js", "address.js", "bug_report.js", "case_view.js", "case_list.js", "report.js")


def render(content: Content, pool: Pool) -> str:
    shipped = {name: (rule.text, rule.cite or "") for name, rule in load_rules().items()}
    foreign = {
        visible(name): (visible(text), "")
        for name, text in content.rules.items()
        if shipped.get(name, ("",))[0] != text
    }
    data = {
        "targets": [
            {
                "key": column.key,
                "name": visible(column.name),
                "label": visible(column.run.target.label),
                "profile": visible(column.run.profile),
                "runWords": visible(column.run_words),
                "explainWords": visible(column.explain_words),
            }
            for column in content.columns
        ],
        "bases": BASES,
        "rules": shipped | foreign,
        "cases": details(content, pool),
    }
    return render_page(
        "report.html",
        styles=("report.css", "cases.css"),
        scripts=_SCRIPTS,
        report=content,
        data=embedded_json(data),
        claim_tally=Counter(finding.verdict for finding in content.claims),
        pairs=PAIRS,
        Score=Score,
        spell=precedence.spell,
        percent=targets.percent,
        fraction=targets.fraction,
        grade=targets.grade,
        visible=visible,
    )
