"""Naming the queue and the rule by which, in a trace, one turn came before another.

The order is refloop's. This only finds the words for it, and gives no rule where none is sure.
"""

from msgspec import Struct

from loopcheck.explain.turns import EXCEPTIONS, MICROTASKS, REJECTIONS, TIMERS, Story, Turn

_THROW_RULES = {
    "timeout": "throw-in-timer-resumes",
    "interval": "throw-in-timer-resumes",
    "immediate": "throw-in-immediate-resumes",
}


class Reason(Struct, frozen=True):
    text: str
    rule: str = ""


def why_before(story: Story, first: Turn, second: Turn, last: Turn | None) -> list[Reason]:
    """`last` printed the line before that of `first`."""
    if first is second:
        return [Reason("One callback prints both lines, in that order.")]
    if first is last or first.kind == "main":
        text = f"{capital(first.title)} is still running, and nothing interrupts it."
        return [Reason(text, "sync-code-runs-to-completion")]
    if thrower := _thrower_of_leftovers(story, first, second):
        text = f"An exception from {thrower.title} left the ticks and microtasks waiting."
        return [Reason(text, _THROW_RULES.get(thrower.kind, "throw-abandons-drain"))]
    if first.host == second.host:
        return [_within_drain(story, first, second)]
    host, rival = story.host(first), story.host(second)
    if first is host:
        return [_between_hosts(story, host, rival)]
    has_begun = host.kind == "main" or (last is not None and last.index >= host.index)
    are_neighbours = host.kind == rival.kind and host.iteration == rival.iteration
    drain = _drain_before_loop(first, host, rival)
    if has_begun or are_neighbours:
        return [drain]
    return [_between_hosts(story, host, rival), drain]


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _thrower_of_leftovers(story: Story, first: Turn, second: Turn) -> Turn | None:
    """The turn whose exception kept `second` queued past the start of `first`'s host."""
    parent = story.parent(second)
    if second.host == second.index or (first.index != first.host and first.host == second.host):
        return None
    # A trace does not say who queued a promise job, so only the nearest exception is a suspect.
    since = parent.index if parent else story.turns[first.host - 1].host
    caught = (t for t in story.turns[since : first.host] if t.kind in EXCEPTIONS)
    handler = next(caught, None)
    return handler and story.turns[handler.index - 1]


def _within_drain(story: Story, first: Turn, second: Turn) -> Reason:
    parent = story.parent(second)
    if second.kind in EXCEPTIONS:
        return Reason("The exception reaches its listeners only later.")
    if first.index == first.host or first is parent:
        text = f"{capital(second.title)} can run only when {first.title} has returned."
        return Reason(text, "sync-code-runs-to-completion")
    if first.kind in EXCEPTIONS:
        text = "An exception goes to its listeners before anything that is queued."
        return Reason(text, "uncaught-exception-handler")
    if first.kind in REJECTIONS:
        text = "Rejections are reported in one batch, and what their listeners queue comes after."
        return Reason(text, "rejection-batch-order")
    if second.kind in REJECTIONS:
        text = "Rejections wait until the tick queue and the microtask queue are both empty."
        return Reason(text, "rejection-waits-for-drain")
    if first.kind == second.kind == "tick":
        return Reason("Both are in the tick queue, in that order.", "tick-fifo")
    if first.kind == "tick":
        text = "The tick queue is emptied before the microtask queue gets its turn."
        queuer = story.parent(first)
        is_nested = queuer is not None and queuer.kind == "tick"
        return Reason(text, "tick-queue-drains-fully" if is_nested else "tick-before-microtask")
    if second.kind == "tick":
        return _microtask_before_tick(story, second)
    drain = story.turns[first.host : second.index + 1]
    jobs = [turn.index for turn in drain if turn.kind in MICROTASKS]
    text = (
        f"In the microtask queue they are jobs {jobs.index(first.index) + 1} and {len(jobs)} "
        f"after {story.host(first).title}."
    )
    are_promises = first.kind == second.kind == "promise"
    return Reason(text, "promise-jobs-fifo" if are_promises else "microtask-shares-promise-queue")


def _microtask_before_tick(story: Story, tick: Turn) -> Reason:
    parent = story.parent(tick)
    text = "The microtask queue is being emptied, and the tick queue waits for that."
    if any(turn.kind in EXCEPTIONS for turn in story.turns[tick.host : tick.index]):
        return Reason(text)
    if parent and parent.kind == "main":
        return Reason(text, "esm-microtasks-before-ticks")
    return Reason(text, "tick-from-microtask-waits")


def _drain_before_loop(first: Turn, host: Turn, rival: Turn) -> Reason:
    after = f"after {host.title}, before the loop goes on to {rival.title}."
    if first.kind in EXCEPTIONS:
        return Reason(f"The exception is handled right {after}", "uncaught-exception-handler")
    if first.kind in REJECTIONS:
        return Reason(f"Rejections are reported {after}", "rejection-waits-for-drain")
    queue = "tick" if first.kind == "tick" else "microtask"
    rule = f"{queue}-before-loop"
    if host.kind == "beforeExit":
        rule = "before-exit-drains"
    elif (host.iteration, host.phase) == (rival.iteration, rival.phase) and host.kind != "main":
        between = {"timers": "drain-between-timers", "check": "drain-between-immediates"}
        rule = between.get(host.phase, "drain-after-each-callback")
    return Reason(f"The {queue} queue is emptied {after}", rule)


def _between_hosts(story: Story, first: Turn, second: Turn) -> Reason:
    parent = story.parent(second)
    source = (
        story.host(parent) if parent and second.task and second.task.kind == second.kind else None
    )
    if source and source.index >= first.index:
        return Reason(f"{capital(second.title)} is not scheduled until {source.title} runs.")
    if second.kind in ("beforeExit", "exit"):
        text = f"{capital(second.title)} waits for {first.title}."
        return Reason(text, "before-exit-when-idle")
    if first.kind in TIMERS and second.kind in TIMERS:
        return _between_timers(story, first, second)
    if first.kind == second.kind == "immediate":
        return Reason("Both are in the immediate queue, in that order.", "immediate-fifo")
    if second.kind == "job" and second.task and len(second.task.trips) > 1:
        steps = second.task.trips
        text = f"{capital(second.task.title)} takes {len(steps)} trips to the pool"
        return Reason(f"{text} ({', '.join(dict.fromkeys(steps))}).", "fs-trip-count")
    if first.kind == second.kind == "message":
        rule = "port-messages-fifo" if first.task is second.task else "port-delivery-in-poll"
        return Reason("Poll delivers the two messages in that order.", rule)
    if (first.iteration, first.phase) == (second.iteration, second.phase):
        rule = {"close": "close-phase-lifo", "poll": "poll-batch-order"}.get(first.phase, "")
        return Reason(f"The {first.phase} phase serves {first.title} first.", rule)
    return _between_phases(story, first, second, source)


def _between_timers(story: Story, first: Turn, second: Turn) -> Reason:
    assert first.task and second.task
    if first.task.delay == second.task.delay:
        text = f"Both are in the list of {first.task.delay} ms timers, in that order."
        return Reason(text, "timer-same-delay-fifo")
    text = f"The list of {first.task.delay} ms timers is ahead of that of {second.task.delay} ms."
    due, rival_due = (task.set_at + task.delay for task in (first.task, second.task))
    # Restarting or clearing a timer can leave a list ranked by something other than its deadline.
    is_plain = due <= rival_due and not story.disturbs_timers
    return Reason(text, "timer-deadline-order" if is_plain else "")


def _between_phases(story: Story, first: Turn, second: Turn, source: Turn | None) -> Reason:
    """`source` is the host that scheduled `second`."""
    if first.kind in TIMERS and second.kind == "immediate":
        text = f"{capital(first.title)} is due, and the timers phase comes before the next check."
        return Reason(text, "due-timer-before-next-immediate")
    parent = story.parent(first)
    if first.kind == "immediate" and source and parent and story.host(parent) is source:
        text = f"The check phase comes before the loop can get to {second.title}."
        if second.kind in TIMERS and source.phase in ("poll", "pending"):
            return Reason(text, "immediate-before-timeout-in-io")
        if second.kind in TIMERS and source.kind in TIMERS:
            return Reason(text, "immediate-before-timeout-in-timer")
        if second.kind == "job" and source.phase == "poll":
            return Reason(text, "immediate-before-new-io")
    if first.phase == second.phase:
        return Reason(f"{capital(second.title)} belongs to a later iteration.")
    text = f"The loop runs {first.title} {first.moment}, which comes earlier."
    return Reason(text, "phase-order")
