"""The allowed orders of a program, each with its timeline and its conditions."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from loopcheck import refloop
from loopcheck.errors import LoopcheckError
from loopcheck.explain.conditions import contrast
from loopcheck.explain.relations import Relations, relate
from loopcheck.explain.timeline import Row, timeline
from loopcheck.explain.trace import trace
from loopcheck.explain.turns import Story
from loopcheck.model import DEFAULT_PROFILE, Outcome
from loopcheck.refloop import Allowed, AllowedSet

# Up to this many orders are all shown. Of more, a few are, after a summary.
_FEW = 4
_SHOWN_OF_MANY = 3


class Order(Struct, frozen=True):
    # Its rank, from 1; 0 for an order that was not taken from the list.
    number: int
    stdout: tuple[str, ...]
    exit: int
    stall_ms: float
    schedule: str
    conditions: list[str]
    timeline: list[Row]


class Orders(Struct, frozen=True):
    count: int
    complete: bool
    reasons: tuple[str, ...]
    exits: list[int]
    relations: Relations | None
    shown: list[Order]


class Comparison(Struct, frozen=True):
    # For each profile, why its set is incomplete or why it rejects the program; or nothing.
    profiles: dict[str, str]
    orders: list[tuple[Outcome, list[str]]]


def explore(program: Path, profile: str, seconds: float) -> AllowedSet:
    return refloop.explore([program], profile, ["--max-seconds", str(seconds)])[0]


def describe_orders(
    program: Path, profile: str, numbered: Sequence[tuple[int, Allowed]], is_only: bool
) -> list[Order]:
    """The only order of a program has no conditions, whatever its schedule happens to hold."""
    stories = [Story(trace(program, profile, allowed.schedule)) for _, allowed in numbered]
    worded = [[]] * len(stories) if is_only else contrast(stories)
    return [
        Order(number, one.stdout, one.exit, one.stall_ms, one.schedule, words, timeline(story))
        for (number, one), story, words in zip(numbered, stories, worded, strict=True)
    ]


def list_orders(
    program: Path, profile: str, allowed: AllowedSet, wanted: Sequence[int], show_all: bool
) -> Orders:
    outcomes, count = allowed.outcomes, len(allowed.outcomes)
    if beyond := [number for number in wanted if number > count]:
        raise LoopcheckError(f"there is no order {beyond[0]}: {profile} allows {count}")
    is_summed_up = count > _FEW
    shown = _SHOWN_OF_MANY if is_summed_up and not show_all else count
    numbers = list(dict.fromkeys(wanted)) or list(range(1, shown + 1))
    # An order that needs no delay is told by what its neighbour needs.
    traced = numbers if len(numbers) != 1 or count == 1 else [*numbers, 2 if numbers == [1] else 1]
    numbered = [(number, outcomes[number - 1]) for number in traced]
    return Orders(
        count=count,
        complete=allowed.complete,
        reasons=allowed.reasons,
        exits=sorted({outcome.exit for outcome in outcomes}),
        relations=relate([outcome.stdout for outcome in outcomes]) if is_summed_up else None,
        shown=describe_orders(program, profile, numbered, count == 1)[: len(numbers)],
    )


def compare_profiles(program: Path, seconds: float) -> Comparison:
    caveats: dict[str, str] = {}
    orders: dict[Outcome, list[str]] = {}
    sets = {profile: explore(program, profile, seconds) for profile in refloop.pinned_profiles()}
    if all(allowed.error for allowed in sets.values()):
        raise LoopcheckError(str(sets[DEFAULT_PROFILE].error))
    for profile, allowed in sets.items():
        caveats[profile] = allowed.error.message if allowed.error else "; ".join(allowed.reasons)
        for one in allowed.outcomes:
            orders.setdefault(one.outcome, []).append(profile)
    return Comparison(caveats, list(orders.items()))
