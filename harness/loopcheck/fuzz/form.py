"""The kinds of statement that programs are made of, as the files under forms/ define them."""

import functools
import re
from pathlib import Path

from msgspec import Struct

from loopcheck import files

ALTERNATIVES = re.compile(r"\[\[(.*?)\]\]")
CALLBACK = re.compile(
    r"""@(?P<label>\w+)
        (?:<(?P<scope>\w+)>)?
        (?:\((?P<shown>(?:[^()]|\([^()]*\))*)\))?
        (?:\{(?P<opening>(?:[^{}]|\{[^{}]*\})*)\})?""",
    re.VERBOSE,
)


class Form(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    code: str
    # The rule to suspect when a shrunk program cannot do without this form.
    rule: str
    # How often it is drawn outside its topics. Forms of weight 0 never are.
    weight: float = 1
    # A plainer form that the shrinker tries in its place.
    like: str | None = None
    # Cheap, and shows where its surroundings run: mixed into most programs.
    witness: bool = False
    # The kind of handle that it creates as `$self`, or acts on as `$it`.
    makes: str | None = None
    uses: str | None = None
    # It must be within a callback marked with this scope, whose object it gets as `$outer`.
    inside: str | None = None
    # It shows little unless the program also has one of these.
    wants: tuple[str, ...] = ()
    # Its effect shows on one of these in the same block, or in its own callback.
    beside: tuple[str, ...] = ()
    holds: tuple[str, ...] = ()
    # Its share of a program's budget for I/O, whose races are what makes judging slow.
    trips: int = 0
    # Its callbacks answer events, which they could go on causing for ever.
    repeats: bool = False
    # It causes such an event. On a form that repeats: anything in its callback may.
    provokes: bool = False
    # It runs its callback a few times, so nesting such forms would multiply the output.
    loops: bool = False
    # It makes a timer run again.
    revives: bool = False
    # An exception from its callbacks would skip the closing of a socket.
    fragile: bool = False
    throws: bool = False
    # It may clear an immediate.
    cancels: bool = False
    awaits: bool = False
    is_async: bool = False
    is_module: bool = False
    # Generated at the start of the main script, or at the end of a block.
    is_setup: bool = False
    is_last: bool = False

    @functools.cached_property
    def alternatives(self) -> list[list[str]]:
        return [found.split("|") for found in ALTERNATIVES.findall(self.code)]

    @functools.cached_property
    def scopes(self) -> list[str | None]:
        """One entry for each block of statements that the form holds."""
        return [None] if self.is_module else [c["scope"] for c in CALLBACK.finditer(self.code)]


@functools.cache
def load_forms() -> dict[str, Form]:
    """In order of rising specificity."""
    tables = sorted(Path(__file__).with_name("forms").glob("*.toml"))
    return {
        name: form
        for table in tables
        for name, form in files.load_toml(table, dict[str, Form]).items()
    }


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    forms: tuple[str, ...]
    nesting: float
    weight: float = 1
    esm_share: float = 0.2
    # In statements. What keeps a process alive shows only when little else does.
    largest: int = 32


@functools.cache
def load_topics() -> dict[str, Topic]:
    return files.load_toml(Path(__file__).with_name("topics.toml"), dict[str, Topic])
