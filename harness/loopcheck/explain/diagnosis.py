"""Bug or legal race? The answer for one output, with its reasons."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from loopcheck import refloop
from loopcheck.errors import LoopcheckError
from loopcheck.explain.orders import Order, describe_orders, explore
from loopcheck.explain.precedence import Reason, capital, why_before
from loopcheck.explain.timeline import Row, timeline
from loopcheck.explain.trace import trace
from loopcheck.explain.turns import MICROTASKS, TIMERS, Story, Task, Turn
from loopcheck.formats.text import describe_step
from loopcheck.model import Step
from loopcheck.refloop import Allowed, AllowedSet, Judgement

_TRACED_STEPS = 4
# Bounds the search for a similar line, in lines and in characters.
_LOOKAHEAD = 200
# The whole set only adds detail to a verdict, so it gets little time.
_EXPLORE_SECONDS = 1
_DROPPABLE = ("tick", "microtask", "timeout", "interval", "immediate", "job")
_KEEPS_ALIVE = {
    "timeout": "loop-alive-while-referenced",
    "interval": "loop-alive-while-referenced",
    "immediate": "loop-alive-while-referenced",
    "job": "request-keeps-loop-alive",
    "message": "port-ref",
    "beforeExit": "before-exit-when-idle",
    "exit": "exit-event",
    "unhandledRejection": "rejection-reported",
    "rejectionHandled": "rejection-handled-late",
    "uncaughtException": "uncaught-exception-handler",
}


class Fault(Struct, frozen=True):
    """Where an output leaves the allowed set, and why Node cannot follow it."""

    matched: int
    got: Step
    # What could have come next, each with the callback that would print it.
    expected: list[tuple[Step, str]]
    reasons: list[Reason]
    # An allowed run that prints the same first `matched` lines.
    timeline: list[Row]


class Diagnosis(Struct, kw_only=True):
    stdout: tuple[str, ...]
    # None if it is not known.
    exit: int | None
    verdict: Literal["allowed", "forbidden", "undecided", "timeout", "crash"]
    runs: int = 0
    order: Order | None = None
    is_only_order: bool = False
    fault: Fault | None = None
    allowed_by: list[str] = []
    notes: tuple[str, ...] = ()
    stderr: str = ""


def diagnose(program: Path, profile: str, stdout: tuple[str, ...], code: int | None) -> Diagnosis:
    judgement = refloop.judge(program, stdout, code, profile)
    if judgement.error:
        raise LoopcheckError(str(judgement.error))
    found = Diagnosis(stdout=stdout, exit=code, verdict=judgement.verdict, notes=judgement.reasons)
    if judgement.verdict == "undecided":
        return found
    allowed = explore(program, profile, _EXPLORE_SECONDS)
    if judgement.verdict == "allowed":
        found.is_only_order = allowed.complete and len(allowed.outcomes) == 1
        seen = Allowed(stdout, code or 0, judgement.stall_ms, judgement.schedule)
        others = [(0, one) for one in allowed.outcomes if one.stdout != stdout][:1]
        found.order = describe_orders(program, profile, [(0, seen), *others], not others)[0]
        return found
    found.fault = find_fault(program, profile, stdout, code, judgement, allowed)
    found.allowed_by = [
        other
        for other in refloop.pinned_profiles()
        if other != profile and refloop.judge(program, stdout, code, other).verdict == "allowed"
    ]
    return found


def find_fault(
    program: Path,
    profile: str,
    stdout: Sequence[str],
    code: int | None,
    judgement: Judgement,
    allowed: AllowedSet,
) -> Fault:
    matched = judgement.matched
    got = Step(line=stdout[matched]) if matched < len(stdout) else Step(exit=code)
    steps = judgement.next
    stories = [Story(trace(program, profile, step.schedule)) for step in steps[:_TRACED_STEPS]]
    sources = [_source(story, matched) for story in stories] + [""] * len(steps)
    expected = [(Step(s.line, s.exit), source) for s, source in zip(steps, sources, strict=False)]
    if not stories:
        return Fault(matched, got, expected, [], [])
    # The run that gets to the offending line soonest is the nearest to what was seen.
    story = min(stories, key=lambda one: _distance(one.trace.stdout[matched:], got))
    reasons = _reasons(story, stdout, matched, got, allowed)
    return Fault(matched, got, expected, reasons, timeline(story))


def _distance(rest: Sequence[str], got: Step) -> float:
    return rest.index(got.line) if got.line in rest else float("inf")


def _source(story: Story, position: int) -> str:
    if position >= len(story.printers):
        return ""
    turn = story.printers[position]
    return turn.title if turn.phase == "main" == turn.kind else f"{turn.title}, {turn.moment}"


def _reasons(
    story: Story, stdout: Sequence[str], matched: int, got: Step, allowed: AllowedSet
) -> list[Reason]:
    rest = story.trace.stdout[matched:]
    due = story.printers[matched] if rest else None
    if got.line is None:
        return [_ended_early(story, due, got.exit) if due else _ending(story)]
    if due is None:
        return [_unprintable(story, matched, got, allowed), _ending(story), *_dropped(story)]
    reasons, line = [], got.line
    if line not in rest:
        reasons.append(_unprintable(story, matched, got, allowed))
        # A line that reports some state reads differently when it is printed too early.
        absent = [one for one in rest[:_LOOKAHEAD] if one not in stdout[matched:]]
        similar = difflib.get_close_matches(line[:_LOOKAHEAD], absent, n=1)
        if not similar:
            return reasons + _dropped(story)
        if similar[0] == rest[0]:
            return [*reasons, Reason("It resembles Node's line, so a value may differ.")]
        line = similar[0]
    position = matched + rest.index(line)
    name = (
        describe_step(got) if line == got.line else f"The like of it, {describe_step(Step(line))},"
    )
    reasons.append(Reason(f"{name} comes from {_source(story, position)}."))
    last = story.printers[matched - 1] if matched else None
    reasons += why_before(story, due, story.printers[position], last)
    if rest[0] not in stdout[matched:]:
        reasons.append(Reason(f"{describe_step(Step(rest[0]))} does not come later either."))
    return reasons


def _ended_early(story: Story, due: Turn, code: int | None) -> Reason:
    if code and code != story.trace.exit:
        return Reason(f"It failed with exit code {code}, where Node goes on with {due.title}.")
    turn = due if due.kind in _KEEPS_ALIVE else story.host(due)
    is_pending = turn is due or not any(t.text for t in story.turns[turn.index : due.index])
    rule = _KEEPS_ALIVE.get(turn.kind, "") if is_pending else ""
    if turn.kind in (*TIMERS, "immediate", "message") and _may_unreference(story):
        rule = ""
    if turn.kind == "exit" and due.kind in MICROTASKS:
        rule = "exit-listener-microtasks"
    return Reason(f"Node does not end before {due.title} has run.", rule)


def _may_unreference(story: Story) -> bool:
    """A trace does not say which handles are referenced, so this goes by the program's words."""
    names = {story.trace.file, *(event.file for event in story.trace.events if event.file)}
    sources = (Path(name).read_bytes() for name in names if Path(name).is_file())
    return any(re.search(rb"unref|\bref\b|AbortSignal", source) for source in sources)


def _ends_naturally(story: Story) -> bool:
    """False also if it is not known: a trace has process events only if something may listen."""
    return any(turn.phase == "exit" for turn in story.turns)


def _ending(story: Story) -> Reason:
    code = story.trace.exit
    ends = f"Node ends here with exit code {code}"
    if story.printers and story.host(story.printers[-1]).kind == "exit":
        return Reason(f"{ends}, after its exit listeners.", "exit-event")
    if _ends_naturally(story):
        return Reason(f"{ends}: nothing keeps the loop alive.")
    return Reason(f"{ends}.")


def _unprintable(story: Story, matched: int, got: Step, allowed: AllowedSet) -> Reason:
    line = describe_step(got)
    if got.line in story.trace.stdout[:matched]:
        return Reason(f"{line} has been printed already, and Node does not repeat it here.")
    if not allowed.complete or any(got.line in one.stdout for one in allowed.outcomes):
        return Reason(f"{line} cannot follow the lines before it.")
    return Reason(f"Node never prints {line}.")


def _dropped(story: Story) -> list[Reason]:
    """The callbacks that Node does not run, one of which may have printed a surplus line."""
    unrun = [t for t in story.tasks.values() if t.place and not t.ran and t.kind in _DROPPABLE]
    return [_why_dropped(story, task) for task in unrun[:_TRACED_STEPS]]


def _why_dropped(story: Story, task: Task) -> Reason:
    family = "immediate" if task.kind == "immediate" else "timer"
    title = capital(task.title)
    if task.cleared:
        return Reason(f"{title} is cleared before it can run.", f"{family}-clear")
    if story.host(story.turns[task.parent]).kind == "exit":
        return Reason(f"{title} is scheduled too late to run.", "exit-event")
    if _ends_naturally(story) and task.kind in (*TIMERS, "immediate"):
        has_looped = story.turns[-1].iteration > 0
        rule = f"{family}-unref" if has_looped else "dead-loop-runs-nothing"
        return Reason(f"{title} is unreferenced, and the process ends without it.", rule)
    return Reason(f"The process ends without running {task.title}.")
