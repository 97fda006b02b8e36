"""An explanation as a page, with each timeline drawn as lanes by phase."""

from pathlib import Path

from loopcheck.explain import wording
from loopcheck.explain.explanation import Explanation
from loopcheck.explain.timeline import Row
from loopcheck.report.pages import embedded_json, lanes, listing, render_page
from loopcheck.suite.rules import load_rules

_MOST_ROWS = 500


def render(found: Explanation, program: Path) -> str:
    def drawn(rows: list[Row]) -> str:
        return embedded_json(lanes(rows, _MOST_ROWS))

    source = program.read_text(encoding="utf-8-sig", errors="replace")
    return render_page(
        "explain.html",
        styles=("explain.css",),
        scripts=("explain.js",),
        found=found,
        source=embedded_json(listing(source)),
        rules=load_rules(),
        wording=wording,
        drawn=drawn,
    )
