"""An output that the user hands over, which has often been through a terminal or a web page."""

import re
import sys
import textwrap
from pathlib import Path

from loopcheck import files
from loopcheck.errors import LoopcheckError
from loopcheck.explain.diagnosis import Diagnosis, diagnose
from loopcheck.explain.program import STDIN

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_TIDIED = "Judged without its blank lines, margins and colour codes; with them it is forbidden."


def read_output(path: Path) -> tuple[str, ...]:
    try:
        data = sys.stdin.buffer.read() if path == STDIN else path.read_bytes()
        return files.split_lines(data.decode("utf-8-sig").encode())
    except OSError as error:
        raise LoopcheckError(f"cannot read the output {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise files.not_utf8(Path("stdin") if path == STDIN else path, error) from error


def diagnose_pasted(
    program: Path, profile: str, stdout: tuple[str, ...], code: int | None
) -> Diagnosis:
    """The output counts as it is, unless it gets further without the marks of pasting."""
    literal = diagnose(program, profile, stdout, code)
    text = textwrap.dedent(_COLOUR_CODE.sub("", "\n".join(stdout)))
    lines = tuple(line.rstrip() for line in text.split("\n") if line.strip())
    if not literal.fault or lines == stdout:
        return literal
    tidied = diagnose(program, profile, lines, code)
    if tidied.fault and tidied.fault.matched <= literal.fault.matched:
        return literal
    tidied.notes += (_TIDIED,)
    return tidied
