"""Arguments and options that several verbs share."""

import math
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option


def _finite(seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        raise BadParameter(f"{seconds} is not a number of seconds")
    return seconds


def seconds_option(name: str, text: str) -> object:
    return Option(name, min=0.01, callback=_finite, metavar="SECONDS", help=text)


TargetName = Annotated[
    str | None, Argument(metavar="TARGET", help="A target from `loopcheck list --targets`.")
]
Paths = Annotated[
    list[str] | None,
    Argument(metavar="[PATH]...", help="Files, folders or case names. Default: the whole suite."),
]
Cmd = Annotated[
    str | None,
    Option("--cmd", metavar="'PROG {}'", help="A command to use as the target; {} is the case."),
]
Adapter = Annotated[
    str | None,
    Option("--adapter", metavar="'PROG'", help="A loop with no JavaScript: see docs/adapters.md."),
]
Binary = Annotated[
    str | None, Option("--binary", metavar="PROG", help="Your own build of the named target.")
]
Config = Annotated[
    Path | None,
    Option("--config", metavar="FILE", help="More targets. Default: loopcheck.toml, if present."),
]
ProfileOption = Annotated[
    str | None,
    Option(
        "--profile",
        metavar="P",
        help="The Node to judge by, node18 to node26. Default: node24, or a Node target's version.",
    ),
]
Jobs = Annotated[
    int | None,
    Option("--jobs", "-j", min=1, max=256, metavar="N", help="Busy processes. Default: cores + 1."),
]
Timeout = Annotated[float, seconds_option("--timeout", "The time limit of one run.")]
Topics = Annotated[
    list[str] | None, Option("--topic", metavar="TOPIC", help="Only this topic. Repeatable.")
]
Rules = Annotated[
    list[str] | None, Option("--rule", metavar="RULE", help="Only this rule. Repeatable.")
]
Bases = Annotated[
    list[str] | None,
    Option("--basis", metavar="BASIS", help="Only ecmascript, documented or observed. Repeatable."),
]
JsonFlag = Annotated[bool, Option("--json", help="Print JSON.")]
JsonOut = Annotated[
    Path | None, Option("--json", metavar="OUT", help="Write the result as JSON; - is stdout.")
]
JunitOut = Annotated[Path | None, Option("--junit", metavar="OUT", help="Write JUnit XML.")]
TapOut = Annotated[Path | None, Option("--tap", metavar="OUT", help="Write TAP 14.")]
MarkdownOut = Annotated[
    Path | None, Option("--markdown", metavar="OUT", help="Write a Markdown job summary.")
]
