"""The summary on a terminal: the precedence matrix, then what went wrong, rule by rule."""

from typing import TextIO

from rich.console import Console
from rich.text import Text

from loopcheck.formats import text
from loopcheck.model import RunResult
from loopcheck.suite import matrix

_SYMBOLS = {"a": "A", "b": "B", "either": "*", "lost": "?"}
_LEGEND = "A: always A first.  B: always B first.  *: either.  ?: one never ran.  !: forbidden."
_CASES_PER_RULE = 3


def render(run: RunResult, stream: TextIO, verbose: bool = False) -> str:
    """The summary, in colour if the stream is a terminal that wants it."""
    lines = [Text(text.heading(run), "bold"), Text(), *_matrix(run), *_failures(run, verbose)]
    lines += map(Text, text.totals(run))
    console = Console(file=stream, soft_wrap=True)
    with console.capture() as captured:
        console.print(Text("\n").join(lines))
    return captured.get()


def _matrix(run: RunResult) -> list[Text]:
    reference, seen = matrix.reference_cells(run), matrix.seen_cells(run)

    def cell(key: tuple[str, str, str]) -> str:
        if key not in reference:
            return ""
        if key not in seen:
            return f"{_SYMBOLS[reference[key].order]}/-"
        mark = "" if reference[key].allows(seen[key]) else "!"
        return f"{_SYMBOLS[reference[key].order]}/{_SYMBOLS[seen[key].order]}{mark}"

    rows = [
        [title, *(cell((context, a, b)) for a, b in matrix.PAIRS)]
        for context, title in matrix.CONTEXTS.items()
    ]
    rows = [row for row in rows if any(row[1:])]
    if not rows:
        return []
    head = [["A:", *(a for a, _ in matrix.PAIRS)], ["B:", *(b for _, b in matrix.PAIRS)]]
    table = [Text(line) for line in text.columns(head + rows)]
    for line in table:
        line.highlight_regex(r"\S+!", "bold red")
    title = f"Which runs first, by where both are scheduled (reference/{run.target.name})"
    return [Text(text.visible(title), "bold"), *table, Text(_LEGEND, "dim"), Text()]


def _failures(run: RunResult, verbose: bool) -> list[Text]:
    lines: list[Text] = []
    shown = (r for r in run.results if r.fails or (verbose and r.baseline))
    for rule, results in text.by_rule(shown).items():
        if rule:
            title = f"{rule} ({results[0].basis or 'not a known rule'})"
            lines.append(Text(text.visible(title), "bold") + Text(f" {run.rules.get(rule, '')}"))
        # Against a baseline, each failure is something to act on, so none is left out.
        limit = None if verbose or not rule or results[0].baseline else _CASES_PER_RULE
        for result in results[:limit]:
            verdict = Text(text.status(result), "red" if result.fails else "yellow")
            lines.append(Text.assemble("  ", verdict, "  ", text.visible(result.case)))
            notes = [text.describe(result), *(text.details(result) if verbose else ())]
            lines += (Text(f"    {note}") for note in notes if note)
        if limit and len(results) > limit:
            lines.append(Text(f"  and {len(results) - limit} more (--verbose shows all)", "dim"))
        lines.append(Text())
    return lines
