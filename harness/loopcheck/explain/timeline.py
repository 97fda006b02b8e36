"""The rows of a timeline, as the terminal, the lanes and the report show them."""

from collections import Counter
from itertools import groupby

from msgspec import Struct

from loopcheck.explain.turns import EXCEPTIONS, TIMERS, Story, Turn
from loopcheck.formats.text import counted

# Node emits these whether or not anything listens.
_ALWAYS_EMITTED = ("beforeExit", "exit", "uncaughtExceptionMonitor")


class Row(Struct, frozen=True):
    iteration: int
    phase: str
    # The earliest time, on the loop's clock, at which it can run in this schedule.
    at_ms: int
    callback: str
    origin: str
    printed: tuple[str, ...]


def timeline(story: Story) -> list[Row]:
    """Neighbours in one phase that print nothing share a row."""
    shown = (t for t in story.turns if t.text or t.place or t.kind not in _ALWAYS_EMITTED)
    groups = groupby(shown, _row_key)
    return [_row(list(turns)) for _, turns in groups]


def _row_key(turn: Turn) -> object:
    if turn.text or turn.kind == "main":
        return turn.index
    stands_apart = turn.kind in (*TIMERS, "immediate", "job", *EXCEPTIONS)
    return turn.iteration, turn.phase, stands_apart and turn.title


def _row(turns: list[Turn]) -> Row:
    first = turns[0]
    names = Counter(turn.name for turn in turns)
    parts = (name if count == 1 else _several(count, name) for name, count in names.items())
    printed = tuple(first.text.removesuffix("\n").split("\n")) if first.text else ()
    origin = first.origin if all(turn.title == first.title for turn in turns) else ""
    return Row(first.iteration, first.phase, first.at, ", ".join(parts), origin, printed)


def _several(count: int, name: str) -> str:
    return f"{name} ({count} times)" if name[0].isdigit() else counted(count, name)
