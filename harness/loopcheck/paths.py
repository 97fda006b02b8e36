"""Where the cases, refloop, data and downloaded tools are.

A wheel carries the files that it needs in `bundle/`, laid out as in a built checkout, so only the
root and the place for downloads differ between the two.
"""

import os
from pathlib import Path

from loopcheck.errors import LoopcheckError

_PACKAGE = Path(__file__).resolve().parent
INSTALLED = (_PACKAGE / "bundle").is_dir()

ROOT = _PACKAGE / "bundle" if INSTALLED else _PACKAGE.parents[1]
DATA = _PACKAGE / "data"
CASES = ROOT / "cases"
ORACLE = ROOT / "oracle"
BUILD = ROOT / "build"
GENERATED_CASES = BUILD / "generated"


def refloop() -> Path:
    """The reference program. LOOPCHECK_REFLOOP names another build, such as a sanitized one."""
    program = Path(os.environ.get("LOOPCHECK_REFLOOP") or BUILD / "bin" / "refloop").absolute()
    if not program.is_file():
        raise LoopcheckError(f"{program} is missing: run `make` first")
    return program


def without_root(text: str) -> str:
    """A target may print a case's path, and reports get published."""
    return text.replace(f"{ROOT}/", "")


def tool_cache() -> Path:
    """Where Node builds and npm packages are installed on demand."""
    if chosen := os.environ.get("LOOPCHECK_CACHE"):
        return Path(chosen).absolute()
    if INSTALLED:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "loopcheck"
    return BUILD
