"""A result file as a column of the report."""

import re
import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from loopcheck.model import BASES, FAILING, CaseResult, RunResult, Score, score
from loopcheck.targets.definition import Definition, load_definitions

_LONGEST_KEY = 60


class Column(Struct):
    # Unique, and safe as a file name and in an address.
    key: str
    run: RunResult
    results: dict[str, CaseResult]
    scores: dict[str, Score]
    # The words of `loopcheck run` and of `loopcheck explain` that name this target.
    run_words: str
    explain_words: str

    @property
    def name(self) -> str:
        return self.run.target.name

    @property
    def version(self) -> str:
        """The version that says the most: that of the target's namesake, or else the first."""
        versions = self.run.target.versions
        own = (version for name, version in versions.items() if self.name.startswith(name))
        return next(own, "") or " ".join(next(iter(versions.items()), ()))

    @property
    def specified(self) -> Score:
        """The headline: the cases whose rule ECMAScript or Node's documentation states."""
        parts = (self.scores["ecmascript"], self.scores["documented"])
        return Score(sum(part.passed for part in parts), sum(part.judged for part in parts))

    @property
    def failures(self) -> int:
        return sum(result.verdict in FAILING for result in self.run.results)

    @property
    def unsupported(self) -> int:
        return sum(result.verdict == "unsupported" for result in self.run.results)

    @property
    def is_node(self) -> bool:
        """Whether it is Node by itself, with no library or adapter on top."""
        target = self.run.target
        return target.name.startswith("node") and len(target.command) == 2


def make_columns(runs: Sequence[RunResult]) -> list[Column]:
    definitions = {name: found[0] for name, found in load_definitions(None).items()}
    columns: list[Column] = []
    uses = Counter[str]()
    for run in runs:
        words = re.findall(r"[a-z0-9]+", run.target.name.lower())
        key = "-".join(words)[:_LONGEST_KEY] or "target"
        uses[key] += 1
        named = _named(run, definitions.get(run.target.name))
        by_command = ["--cmd", shlex.join(run.target.command)]
        profile = ["--profile", run.profile]
        columns.append(
            Column(
                key=key if uses[key] == 1 else f"{key}_{uses[key]}",
                run=run,
                results={result.case: result for result in run.results},
                scores={basis: score(run.results, basis) for basis in BASES},
                run_words=shlex.join([*(named or by_command), *profile]),
                explain_words=shlex.join(
                    [*(["--target", *named] if named else by_command), *profile]
                ),
            )
        )
    return columns


def _named(run: RunResult, definition: Definition | None) -> list[str]:
    """The words that select the target by name; none if its command is not that name's."""
    if definition is None or not run.target.command:
        return []
    written = definition.command
    program, *arguments = shlex.split(written) if isinstance(written, str) else written
    if tuple(arguments) != run.target.command[1:]:
        return []
    usual = Path(definition.binary).name.strip("{}")
    is_own_build = program == "{binary}" and run.target.command[0] != usual
    return [run.target.name, *(["--binary", run.target.command[0]] if is_own_build else [])]


def percent(part: Score) -> str:
    """Rounded down, so that 100% means all."""
    if not part.judged:
        return "\N{EN DASH}"
    return "100%" if part.passed == part.judged else f"{part.passed * 1000 // part.judged / 10}%"


def fraction(part: Score) -> str:
    return f"{part.passed}/{part.judged}" if part.judged else "\N{EN DASH}"


def grade(part: Score) -> int:
    """From 0, for all passed, to 4; for colours."""
    shares = (1, 0.95, 0.8, 0.5)
    return sum(part.passed < part.judged * share for share in shares)
