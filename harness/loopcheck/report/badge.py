"""A target's score as an SVG badge."""

from loopcheck.formats.text import counted, visible
from loopcheck.model import Score
from loopcheck.report.pages import render_template
from loopcheck.report.targets import Column, fraction, grade

_COLOURS = ("#1a7f4b", "#587a14", "#946300", "#b4500e", "#bd2b35")
_UNJUDGED = "#69707a"
# The text is stretched to the width that we give it, so an estimate serves for any font.
_CHARACTER_WIDTH = 6.3
_LONGEST_NAME = 40


def render(column: Column) -> str:
    headline = column.specified
    scores = {"specified": headline, "observed": column.scores["observed"]}
    parts = [f"{fraction(part)} {name}" for name, part in scores.items() if part.judged]
    if not headline.judged:
        ran = len(column.run.results) - column.unsupported
        headline = Score(ran - column.failures, ran)
        parts = parts or [f"{headline.passed} of {counted(ran, 'case')}"]
    label, message = f"loopcheck: {visible(column.name)[:_LONGEST_NAME]}", ", ".join(parts)
    return render_template(
        "badge.svg",
        label=label,
        message=message,
        left=round(len(label) * _CHARACTER_WIDTH),
        right=round(len(message) * _CHARACTER_WIDTH),
        colour=_COLOURS[grade(headline)] if headline.judged else _UNJUDGED,
    )
