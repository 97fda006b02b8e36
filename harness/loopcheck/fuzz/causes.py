"""Telling divergences apart by the statements that their shrunk programs cannot do without."""

from collections import Counter
from collections.abc import Iterator

from loopcheck.fuzz.form import load_forms
from loopcheck.fuzz.program import Program, Statement

_THROW_RULES = {
    None: "throw-in-main-leftovers",
    "timeout": "throw-in-timer-resumes",
    "interval": "throw-in-timer-resumes",
    "immediate": "throw-in-immediate-resumes",
    "microtask": "throw-in-microtask-continues",
    "then": "rejection-becomes-exception",
    "exit-listener": "exit-listener-throws",
    "exception-listener": "uncaught-handler-throws",
    "channel": "port-listener-throw-is-tick",
    "event-target": "event-target-error-is-tick",
}
# For programs of the basic queues alone, whose forms each take part in many rules. The first
# entry whose (holder, statement) pairs all occur applies.
_NESTING_RULES: list[tuple[set[tuple[str | None, str]], str]] = [
    ({("timeout", "tick")}, "drain-between-timers"),
    ({("timeout", "then")}, "drain-between-timers"),
    ({("immediate", "tick")}, "drain-between-immediates"),
    ({("immediate", "then")}, "drain-between-immediates"),
    ({("immediate", "immediate")}, "immediate-nested-waits"),
    ({("timeout", "immediate"), ("timeout", "timeout")}, "immediate-before-timeout-in-timer"),
    ({("then", "tick")}, "tick-from-microtask-waits"),
    ({("tick", "tick")}, "tick-queue-drains-fully"),
    ({(None, "tick"), (None, "then")}, "tick-before-microtask"),
]
_BASIC_KINDS = {"tick", "then", "immediate", "timeout", "log"}


def kinds_of(program: Program) -> list[str]:
    """The forms that it uses, the most specific first."""
    used = {statement.kind for statement in program.statements}
    return [kind for kind in reversed(load_forms()) if kind in used]


def cause_of(program: Program, verdict: str) -> str:
    """A name that shrunk programs share when they fail alike and need the same forms."""
    ending = {"timeout": ["hang"], "crash": ["crash"]}.get(verdict, [])
    return "-".join(ending + ["esm"] * program.is_esm + (kinds_of(program) or ["empty"]))


def contains(program: Program, pattern: Program) -> bool:
    """Whether it has each statement of the pattern, in a callback of the same kind.

    What stands at the top of the pattern may stand anywhere.
    """
    nested = Counter(pair for pair in _pairs(pattern) if pair[0])
    return (
        (program.is_esm or not pattern.is_esm)
        and Counter(s.kind for s in pattern.statements)
        <= Counter(s.kind for s in program.statements)
        and nested <= Counter(_pairs(program))
    )


def without(program: Program, patterns: list[Program]) -> Program:
    """The program with statements cut out until it contains none of the patterns."""
    for pattern in patterns:
        while pattern.statements and contains(program, pattern):
            holder, kind = _most_telling_leaf(pattern)
            cuts = (
                program.with_statements([s for s in program.statements if s is not cut])
                for cut, pair in zip(program.statements, _pairs(program), strict=True)
                if cut.kind == kind and holder in (None, pair[0])
            )
            program = max(cuts, key=lambda rest: len(rest.statements))
    return program


def _most_telling_leaf(pattern: Program) -> tuple[str | None, str]:
    """Cutting a statement that holds others would take unrelated ones along."""
    needed = {number for s in pattern.statements for number in (s.block.owner, s.subject)}
    pairs = zip(pattern.statements, _pairs(pattern), strict=True)
    leaves = [pair for statement, pair in pairs if statement.id not in needed]
    return min(leaves, key=lambda pair: kinds_of(pattern).index(pair[1]))


def suspected_rule(program: Program) -> str:
    """The rule that a shrunk program most likely shows: a guess, from its forms alone."""
    kinds, pairs = kinds_of(program), set(_pairs(program))
    if "throw" in kinds:
        thrower = next(holder for holder, kind in _pairs(program) if kind == "throw")
        if "exception-listener" not in kinds:
            return "uncaught-exception-is-fatal"
        if program.is_esm and thrower is None:
            return "esm-throw-is-rejection"
        return _THROW_RULES.get(thrower, "throw-abandons-drain")
    if _BASIC_KINDS.issuperset(kinds):
        if program.is_esm:
            return "esm-microtasks-before-ticks" if "tick" in kinds else "esm-entry-phase"
        if rule := next((rule for needed, rule in _NESTING_RULES if needed <= pairs), None):
            return rule
    return load_forms()[kinds[0] if kinds else "log"].rule


def _pairs(program: Program) -> Iterator[tuple[str | None, str]]:
    for statement in program.statements:
        holder: Statement | None = program.owner(statement.block)
        yield holder.kind if holder else None, statement.kind
