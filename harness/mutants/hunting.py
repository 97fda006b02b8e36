"""Which cases catch a mutant, as `loopcheck run` would judge it."""

from loopcheck.errors import ExitCode
from loopcheck.model import CaseResult
from loopcheck.running.session import RunOptions, run_cases
from loopcheck.suite.cases import Case
from loopcheck.targets.target import Target

# Seconds after which a case is set aside as one that may hang.
_PATIENCE = 1.5


def catches(target: Target, cases: list[Case]) -> list[CaseResult]:
    """A hang is waited out, and so counted, only if no other case catches the mutant."""
    results = run_cases(target, cases, RunOptions(timeout=_PATIENCE)).results
    slow = {result.case for result in results if result.verdict == "timeout"}
    caught = [result for result in results if result.case not in slow and _is_catch(result)]
    if caught or not slow:
        return caught
    again = run_cases(target, [case for case in cases if case.name in slow], RunOptions())
    return [result for result in again.results if _is_catch(result)]


def _is_catch(result: CaseResult) -> bool:
    """A crash or a refusal fails a run too, but would show a badly made mutant, not a good case."""
    seen = result.evidence
    if seen is None or (seen.exit == ExitCode.BAD_INPUT and seen.stderr.startswith("refloop:")):
        return False
    return result.verdict in ("diverge", "late", "timeout")
