"""The program that the user hands over, in a file or on stdin."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from loopcheck import refloop
from loopcheck.errors import LoopcheckError

STDIN = Path("-")


@contextlib.contextmanager
def opened(path: Path, is_module: bool, profile: str) -> Iterator[tuple[Path, str]]:
    """Yields the file to hand to refloop and to runtimes, and its name for the user."""
    if path != STDIN:
        if is_module:
            raise LoopcheckError("--esm goes with a program on stdin; a file's name decides")
        yield _locate(path), str(path)
        return
    source = sys.stdin.buffer.read()
    if not source.strip():
        raise LoopcheckError("there is no program on stdin")
    with tempfile.TemporaryDirectory(prefix="loopcheck-") as folder:
        script, module = Path(folder, "stdin.cjs"), Path(folder, "stdin.mjs")
        script.write_bytes(source)
        module.write_bytes(source)
        is_module = is_module or (not _parses(script, profile) and _parses(module, profile))
        program = module if is_module else script
        try:
            yield program, program.name
        except LoopcheckError as error:
            raise LoopcheckError(str(error).replace(f"{folder}/", "")) from error


def _locate(path: Path) -> Path:
    if path.is_file():
        return path
    from loopcheck.suite.cases import locate

    place = locate(path)
    if place is None or not place.is_file():
        raise LoopcheckError(f"{path} is neither a file nor a case; - reads a program from stdin")
    return place


def _parses(program: Path, profile: str) -> bool:
    error = refloop.explore([program], profile, ["--max-states", "1"])[0].error
    return error is None or error.kind != "syntax"
