"""A divergence that was found, and the case that is written for it."""

import re
import textwrap
from pathlib import Path
from typing import Literal

from msgspec import Struct

from loopcheck.formats.text import counted, describe_step, visible
from loopcheck.fuzz.bench import Sample
from loopcheck.fuzz.causes import suspected_rule
from loopcheck.fuzz.render import render, write
from loopcheck.suite.features import detect_features
from loopcheck.suite.header import Header, format_header

type Blame = Literal["target", "reference", "unconfirmed"]

_WIDTH = 100
_SHOWN_LINES = 40
_ERROR_LINE = re.compile(r"(?im)^[\w .]*error\b[^:\n]*:.*")
_BLAMES: dict[Blame, str] = {
    "target": "Steered Node kept to what the reference allows.",
    "reference": "Node itself fails this program, so the fault is loopcheck's: please report it.",
    "unconfirmed": "This has not been confirmed on Node.",
}


class Finding(Struct, kw_only=True):
    cause: str
    # The seed of the program that it was first seen in.
    seed: int
    sample: Sample
    is_minimal: bool
    blame: Blame = "unconfirmed"
    # In how many of how many runs the final program went wrong.
    shown: int = 1
    runs: int = 1
    # How many generated programs were put down to this cause.
    programs: int = 1
    # The case by which a baseline knows it.
    known_as: str | None = None
    path: Path | None = None

    @property
    def rule(self) -> str:
        return suspected_rule(self.sample.program)

    @property
    def lines(self) -> int:
        return sum(text.count("\n") for text in render(self.sample.program, "size").values())

    @property
    def expectation(self) -> str:
        """What Node does and the target did not, as a sentence."""
        seen = self.sample.seen
        if seen.departure is None:
            return "The program ends by itself" + (
                ", with no signal." if seen.verdict == "crash" else "."
            )
        matched = seen.departure.matched
        has_previous = 0 < matched <= len(seen.stdout)
        place = f'After "{visible(seen.stdout[matched - 1])}"' if has_previous else "First"
        allowed = " or ".join(map(describe_step, seen.departure.allowed))
        return f"{place} comes {allowed}, and never {describe_step(seen.departure.got)}."


def write_case(finding: Finding, folder: Path, target: str, profile: str) -> Path:
    sources = render(finding.sample.program, finding.cause)
    path = write(sources, folder)
    main = next(iter(sources))
    summary = "\n// ".join(textwrap.wrap(finding.expectation, _WIDTH - 3))
    header = format_header(Header(summary, finding.rule, detect_features(path, sources[main])))
    return write(
        {main: f"{header}\n{_explanation(finding, target, profile)}\n{sources[main]}"}, folder
    )


def _explanation(finding: Finding, target: str, profile: str) -> str:
    seen = finding.sample.seen
    output = [visible(line) for line in seen.stdout[:_SHOWN_LINES]]
    if len(seen.stdout) > _SHOWN_LINES:
        output.append("…")
    else:
        output.append(f"({seen.note if seen.verdict != 'diverge' else f'exit {seen.exit}'})")
    if seen.departure and seen.departure.matched < len(output):
        output[seen.departure.matched] += f"    <- not allowed on {profile}"
    errors = _ERROR_LINE.findall(seen.stderr)
    origin = "Shrunk from" if finding.is_minimal else "Not fully shrunk, from"
    lines = [
        f"{visible(target)} went wrong in {finding.shown} of {counted(finding.runs, 'run')}:",
        *(f"    {line}" for line in output),
        *(f"Its stderr has: {visible(error[:_WIDTH])}" for error in errors[:1]),
        _BLAMES[finding.blame],
        f"{origin} the program of seed {finding.seed}. The rule above is a guess.",
    ]
    return "".join(f"// {line}\n" for line in lines)
