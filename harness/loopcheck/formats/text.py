"""The wording that all formats share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from loopcheck.model import BASES, VERDICTS, CaseResult, RunResult, Seen, Step, score

_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_SHOWN_STEPS = 6


def visible(text: str) -> str:
    """The text on one line, with control characters, ANSI escapes among them, spelled out."""
    return _INVISIBLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    rows = [[visible(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def describe_step(step: Step) -> str:
    return f"exit {step.exit}" if step.line is None else f'"{visible(step.line)}"'


def describe(result: CaseResult) -> str:
    """Why the case got its verdict, on one line. Empty for a plain pass."""
    if result.baseline == "fixed":
        return "passes now, but the baseline says otherwise"
    if result.verdict == "unsupported":
        return visible(f"needs {', '.join(result.missing_features)}")
    seen = result.evidence
    if result.verdict == "pass" or seen is None:
        return visible(result.error)
    count = sum(other.count for other in result.seen if other.verdict == result.verdict)
    reasons = filter(None, (_describe_departure(seen), visible(seen.note)))
    others = f"; allowed by {', '.join(seen.allowed_by)}" if seen.allowed_by else ""
    return f"{'; '.join(reasons)} ({count} of {counted(result.runs, 'run')}{others})"


def _describe_departure(seen: Seen) -> str:
    if seen.departure is None:
        return ""
    steps = [describe_step(step) for step in seen.departure.allowed]
    if len(steps) > _SHOWN_STEPS:
        steps[_SHOWN_STEPS:] = [f"{len(steps) - _SHOWN_STEPS} more"]
    got = describe_step(seen.departure.got)
    return f"line {seen.departure.matched + 1}: got {got}, expected {' or '.join(steps)}"


def details(result: CaseResult) -> list[str]:
    """The histogram of what was seen, and the likeliest allowed outcomes."""

    def outcome(stdout: Sequence[str], code: int) -> str:
        return f"[{', '.join(map(visible, stdout))}] exit {code}"

    lines = [f"seen {s.count}x, {s.verdict}: {outcome(s.stdout, s.exit)}" for s in result.seen]
    lines += (f"allowed: {outcome(o.stdout, o.exit)}" for o in result.allowed)
    if unlisted := result.allowed_count - len(result.allowed):
        lines.append(f"allowed: {unlisted} more")
    stderr = result.evidence.stderr if result.evidence else ""
    return lines + [f"stderr: {visible(line)}" for line in stderr.splitlines()]


def status(result: CaseResult) -> str:
    """The verdict, with its standing against the baseline if it has one."""
    return f"{result.verdict}, {result.baseline}" if result.baseline else result.verdict


def by_rule(results: Iterable[CaseResult]) -> dict[str | None, list[CaseResult]]:
    """Grouped by rule, with the rules that have the firmest basis first."""
    groups: dict[str | None, list[CaseResult]] = defaultdict(list)
    for result in sorted(results, key=lambda r: ((*BASES, None).index(r.basis), r.rule or "")):
        groups[result.rule].append(result)
    return groups


def heading(run: RunResult) -> str:
    return visible(f"{run.target.label}, judged by profile {run.profile}")


def totals(run: RunResult) -> list[str]:
    """The closing lines of a summary: verdicts, scores, the baseline and caveats."""
    verdicts = Counter(result.verdict for result in run.results)
    tally = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in VERDICTS if verdicts[verdict])
    shard = f" (shard {run.shard.index}/{run.shard.count})" if run.shard else ""
    size = f"{counted(len(run.results), 'case')}{shard}, {counted(run.runs, 'run')} each"
    lines = [f"{size}: {tally or 'nothing to run'}"]
    scores = {basis: score(run.results, basis) for basis in BASES}
    if parts := [f"{basis} {s.passed}/{s.judged}" for basis, s in scores.items() if s.judged]:
        lines.append(f"Score: {', '.join(parts)}")
    if missing := sorted({name for result in run.results for name in result.missing_features}):
        lines.append(visible(f"Missing features: {', '.join(missing)}"))
    standing = Counter[str](result.baseline for result in run.results if result.baseline)
    if standing:
        kinds = ("known", "new", "changed", "fixed")
        lines.append("Baseline: " + ", ".join(f"{standing[kind]} {kind}" for kind in kinds))
    if not run.profile_checked:
        lines.append(
            "This version of Node is unchecked: the reference has not been compared with it, so "
            "the nearest checked versions stand in."
        )
    return lines
