"""What has to happen, outside the program's control, for a schedule to come about."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from loopcheck.explain.trace import Event
from loopcheck.explain.turns import Story

_SOCKET_CALLBACKS = ("connection", "connect", "data", "end", "write")
_MOST_OPPOSITES = 2
_FIRST_CHECK = "the loop's first timer check"


class Condition(Struct, frozen=True):
    kind: str
    text: str
    # What is true of a schedule that has no condition of this kind.
    opposite: str = ""


class _Read(Struct, frozen=True):
    """A read of the clock, with the timer that it starts and the pause that comes before it."""

    place: str
    timer: str
    pause: int


def conditions(story: Story) -> list[Condition]:
    found = (*_pauses(story), *_pool_races(story), *_early_effects(story), *_wakeups(story))
    return list(dict.fromkeys(found))


def contrast(stories: Sequence[Story]) -> list[list[str]]:
    """The conditions of each schedule, in words that tell it from the others."""
    found = [conditions(story) for story in stories]
    worded: list[list[str]] = []
    for own in found:
        kinds = {condition.kind for condition in own}
        foreign = (c for other in found for c in other if c.kind not in kinds and c.opposite)
        opposites = list(dict.fromkeys(condition.opposite for condition in foreign))
        worded.append([c.text for c in own] or opposites[:_MOST_OPPOSITES])
    return [
        [*words, _unnamed_cause(story)] if not words or worded.count(words) > 1 else words
        for story, words in zip(stories, worded, strict=True)
    ]


def _unnamed_cause(story: Story) -> str:
    """The kernel's choices leave no event in a trace."""
    if any(turn.kind in _SOCKET_CALLBACKS for turn in story.turns):
        return "the kernel reports the socket events as in the timeline"
    return "nothing else is held up"


def _pauses(story: Story) -> Iterator[Condition]:
    reads = list(_reads(story))
    is_held_up = any(read.pause > 1 for read in reads)
    for previous, read in pairwise(reads):
        span = _between(previous, read)
        if read.pause == 1:
            opposite = "" if is_held_up else f"no millisecond boundary passes {span}"
            yield Condition("pause", f"a millisecond boundary passes {span}", opposite)
        elif read.pause:
            text = f"the process is held up for about {read.pause} ms {span}"
            yield Condition("pause", text, "the process is never held up")


def _reads(story: Story) -> Iterator[_Read]:
    yield _Read("the start", "", 0)
    has_polled = False
    for event, following in pairwise((*story.trace.events, None)):
        assert event
        has_polled |= event.type == "poll"
        if event.type != "clock":
            continue
        iteration = f"iteration {event.iteration}"
        moments = {
            "timers-pass": f"the timer check of {iteration}" if has_polled else _FIRST_CHECK,
            "timers-now": f"the first timer of {iteration}",
            "interval": f"an interval's turn in {iteration}",
            "wake": f"the end of the poll of {iteration}",
        }
        moment = moments.get(event.why, f"a timer that is set in the {event.phase} phase")
        sets_timer = event.why == "insert" and following and following.type == "schedule"
        timer = story.tasks[following.id].name if following and sets_timer else ""
        yield _Read(story.trace.place(event) or moment, timer, event.pause)


def _between(first: _Read, second: _Read) -> str:
    if first.place == second.place:
        if first.timer and second.timer and first.timer != second.timer:
            return f"between setting the {first.timer} and the {second.timer} ({first.place})"
        return f"between two passes through {first.place}"
    numbers = [read.place.removeprefix("line ") for read in (first, second)]
    if all(map(str.isdigit, numbers)):
        return f"between lines {numbers[0]} and {numbers[1]}"
    return f"between {first.place} and {second.place}"


def _trip_title(story: Story, submit: Event) -> str:
    task = story.trips[submit.job]
    return task.title if len(task.trips) == 1 else f"the {submit.op} step of {task.title}"


def _pool_races(story: Story) -> Iterator[Condition]:
    """Trips that miss a poll which could have delivered them, and trips that overtake others."""
    flying: dict[int, tuple[Event, int]] = {}
    polled: set[int] = set()
    missed: dict[int, tuple[int, int]] = {}
    submits: dict[int, Event] = {}
    now = poll = 0
    for event in story.trace.events:
        if event.phase != "poll" or event.type == "poll":
            missed |= {trip: (poll, now - flying[trip][1]) for trip in polled}
            polled = set()
        if event.type == "clock":
            now = event.at
        elif event.type == "submit":
            flying[event.job], submits[event.job] = (event, now), event
        elif event.type == "poll":
            polled, poll = set(flying), event.iteration
        elif event.type == "complete":
            title = _trip_title(story, flying.pop(event.job)[0])
            polled.discard(event.job)
            if flying and (oldest := next(iter(flying))) < event.job:
                other = _trip_title(story, submits[oldest])
                other = "an earlier one" if other == title else other
                in_order = "pool jobs finish in the order of their submission"
                yield Condition("overtake", f"{title} finishes before {other}", in_order)
    for trip, (iteration, age) in missed.items():
        title = _trip_title(story, submits[trip])
        text = f"{title} is not finished by the poll of iteration {iteration}"
        prompt = f"{title} is finished by the first poll after it"
        yield Condition("miss", text + (f", {age} ms after it began" if age > 1 else ""), prompt)


def _early_effects(story: Story) -> Iterator[Condition]:
    """A trip works at its delivery, unless it has to get ahead of other work on the same file."""
    events = story.trace.events
    submits = {event.job: event for event in events if event.type == "submit"}
    for event, following in pairwise(events):
        if event.type != "perform":
            continue
        if following.type in ("perform", "complete") and following.job == event.job:
            continue
        if place := story.trace.place(event):
            rival = f"the synchronous call on {place}"
        elif following.type == "perform":
            rival = _trip_title(story, submits[following.job])
        else:
            continue
        title = _trip_title(story, submits[event.job])
        in_order = "no file operation takes effect ahead of its turn"
        yield Condition("effect", f"{title} reaches the file before {rival}", in_order)


def _wakeups(story: Story) -> Iterator[Condition]:
    woken_in = None
    for event in story.trace.events:
        poll = f"the poll of iteration {event.iteration}"
        quiet = "V8 has no task of its own to run at that moment"
        if event.type == "stray" and event.effect == "wake":
            yield Condition("stray", f"V8 wakes {poll} for a task of its own", quiet)
        elif event.type == "stray" and event.effect == "timer":
            text = "a timer of V8's garbage collector gives the loop one more iteration"
            yield Condition("stray", text, quiet)
        elif event.type == "stray":
            text = f"a task of V8's own, in {poll}, runs the ticks that an exception left behind"
            yield Condition("stray", text, quiet)
        elif event.type == "wakeups":
            woken_in = event.iteration
        elif event.kind in _SOCKET_CALLBACKS and (woken_in, "poll") == (
            event.iteration,
            event.phase,
        ):
            text = f"{poll} serves the pool and the ports before a socket"
            yield Condition("batch", text, "each poll serves its sockets first")
