"""TAP 14. A known divergence is a failing TODO; one that is fixed is a plain `not ok`."""

import msgspec

from loopcheck.formats import text
from loopcheck.model import CaseResult, RunResult


def render(run: RunResult) -> str:
    lines = ["TAP version 14", f"1..{len(run.results)}", f"# {text.heading(run)}"]
    for number, result in enumerate(run.results, 1):
        point = f"{number} - {_escape(result.case)}"
        if result.fails:
            lines += [f"not ok {point}", *_diagnostics(result)]
        elif result.verdict == "pass":
            lines.append(f"ok {point}")
        elif result.verdict == "unsupported":
            lines.append(f"ok {point} # SKIP {_escape(text.describe(result))}")
        else:
            lines += [f"not ok {point} # TODO known {result.verdict}", *_diagnostics(result)]
    return "\n".join(lines) + "\n"


def _escape(description: str) -> str:
    return text.visible(description).replace("\\", "\\\\").replace("#", "\\#")


def _diagnostics(result: CaseResult) -> list[str]:
    fields = {
        "verdict": result.verdict,
        "baseline": result.baseline,
        "rule": text.visible(result.rule or ""),
        "message": text.describe(result),
        "details": text.details(result),
    }
    # JSON values are YAML too.
    body = (f"  {key}: {msgspec.json.encode(v).decode()}" for key, v in fields.items() if v)
    return ["  ---", *body, "  ..."]
