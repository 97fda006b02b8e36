"""Many orders, summed up: what always comes before what, and what races."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

# A line, and how often the same text was printed before it.
type _Print = tuple[str, int]


class Line(Struct, frozen=True):
    text: str
    # Counted from 1 if the text can be printed more than once, and otherwise 0.
    occurrence: int


class Race(Struct, frozen=True):
    line: Line
    rivals: list[Line]


class Relations(Struct, frozen=True):
    chains: list[list[Line]]
    races: list[Race]
    # Printed in some orders only.
    optional: list[Line]


def relate(outputs: Sequence[Sequence[str]]) -> Relations:
    counts = Counter(one for output in outputs for one in _numbered(output))
    lines = {one: Line(one[0], one[1] + 1 if (one[0], 1) in counts else 0) for one in counts}
    common = [one for one in _numbered(outputs[0]) if counts[one] == len(outputs)]
    position = {one: index for index, one in enumerate(common)}

    # Sets of lines are bit masks, so that a hundred thousand orders take a second.
    always_after = [-1] * len(common)
    for output in outputs:
        later = 0
        for one in reversed(_numbered(output)):
            if (index := position.get(one)) is not None:
                always_after[index] &= later
                later |= 1 << index

    named = [lines[one] for one in common]
    return Relations(
        chains=[[named[index] for index in chain] for chain in chains(always_after) if chain[1:]],
        races=[Race(named[a], [named[b] for b in rest]) for a, rest in _races(always_after)],
        optional=[lines[one] for one, count in counts.items() if count < len(outputs)],
    )


def _numbered(output: Sequence[str]) -> list[_Print]:
    seen: dict[str, int] = {}
    numbered = []
    for text in output:
        seen[text] = seen.get(text, -1) + 1
        numbered.append((text, seen[text]))
    return numbered


def _members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def chains(always_after: Sequence[int]) -> list[list[int]]:
    """Paths that between them state a partial order, each direct step once.

    `always_after[a]` is the mask of the items that follow `a`, all of which have higher numbers.
    """
    paths: list[list[int]] = []
    ending_at: dict[int, list[int]] = {}
    for item, followers in enumerate(always_after):
        if item not in ending_at:
            paths.append(ending_at.setdefault(item, [item]))
        while followers:
            step = next(_members(followers))
            followers &= ~(always_after[step] | 1 << step)
            path = ending_at.pop(item, None)
            if path is None:
                paths.append(path := [item])
            path.append(step)
            ending_at.setdefault(step, path)
    return paths


def _races(always_after: Sequence[int]) -> Iterator[tuple[int, list[int]]]:
    """Each racing pair once, under the line that has the most rivals."""
    everything = (1 << len(always_after)) - 1
    rivals: dict[int, set[int]] = {}
    for a, followers in enumerate(always_after):
        for b in _members(everything & ~followers & -(2 << a)):
            rivals.setdefault(a, set()).add(b)
            rivals.setdefault(b, set()).add(a)
    while any(rivals.values()):
        busiest = max(rivals, key=lambda item: len(rivals[item]))
        others = rivals.pop(busiest)
        for other in others:
            rivals[other].discard(busiest)
        yield busiest, sorted(others)
