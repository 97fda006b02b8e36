"""The comment at the top of a case: one sentence, the rule and the features."""

import re
from itertools import takewhile

from msgspec import Struct

_FIELD = re.compile(r"//\s*(rule|features):(.*)")


class Header(Struct, frozen=True):
    """A field that the header lacks is None: a user's own program needs no header."""

    summary: str
    rule: str | None
    features: tuple[str, ...] | None


def parse_header(source: str) -> Header:
    """Any text parses. The header ends at its `features` line or at the first line of code."""
    lines = [line.strip() for line in source.lstrip().split("\n")]
    if lines[0].startswith("#!"):
        del lines[0]
    sentence: list[str] = []
    rule = features = None
    for line in takewhile(lambda line: not line or line.startswith("//"), lines):
        field = _FIELD.fullmatch(line)
        if field and field[1] == "features":
            features = tuple(field[2].split())
            break
        if field:
            rule = field[2].strip() or None
        elif rule is None:
            sentence += line.removeprefix("//").split()
    return Header(" ".join(sentence), rule, features)


def format_header(header: Header) -> str:
    return f"// {header.summary}\n// rule: {header.rule}\n{_features_line(header.features or ())}\n"


def with_features(source: str, features: tuple[str, ...]) -> str:
    """The source with its `features` line replaced, or added below its `rule` line."""
    line = _features_line(features)
    if parse_header(source).features is None:
        return re.sub(r"(?m)^//\s*rule:.*", lambda rule: f"{rule[0]}\n{line}", source, count=1)
    return re.sub(r"(?m)^//\s*features:.*", line, source, count=1)


def _features_line(features: tuple[str, ...]) -> str:
    return " ".join(("// features:", *features))
