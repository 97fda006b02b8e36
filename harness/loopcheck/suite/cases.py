"""Finding and loading cases: the shipped suite, and programs that the user names."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from loopcheck import files, paths
from loopcheck.errors import LoopcheckError
from loopcheck.files import PROGRAM_SUFFIXES
from loopcheck.model import Basis
from loopcheck.suite.features import detect_features
from loopcheck.suite.header import parse_header
from loopcheck.suite.rules import Rule, load_rules

_HELPER_FOLDERS = ("support", "node_modules")


class Case(Struct, frozen=True):
    # `timers/x.cjs` for a case of the suite; otherwise the path from the current directory.
    name: str
    path: Path
    topic: str
    summary: str
    rule: str | None
    basis: Basis | None
    features: tuple[str, ...]
    generated: bool
    source: str

    def listing(self) -> dict[str, object]:
        """The case as `list` and `export` describe it."""
        fields = ("topic", "summary", "rule", "basis", "features", "generated")
        return {"case": self.name} | {field: getattr(self, field) for field in fields}


def programs_under(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in folder.walk():
        folders[:] = [name for name in folders if name not in _HELPER_FOLDERS and name[0] != "."]
        found += (
            parent / name for name in names if name.endswith(PROGRAM_SUFFIXES) and name[0] != "."
        )
    return sorted(found)


def load_case(path: Path, rules: dict[str, Rule], root: Path | None = None) -> Case:
    """`root` is the folder that names start from; by default the suite's, if the file is in it."""
    path = Path(os.path.normpath(path.absolute()))
    full = str(path)
    roots = (root,) if root else (paths.CASES, paths.GENERATED_CASES)
    prefix = next((f"{folder}/" for folder in roots if full.startswith(f"{folder}/")), None)
    source = files.read_text(path)
    header = parse_header(source)
    rule = rules.get(header.rule or "")
    return Case(
        name=full.removeprefix(prefix) if prefix else os.path.relpath(path),
        path=path,
        topic=full.removeprefix(prefix).split("/")[0] if prefix else path.parent.name,
        summary=header.summary,
        rule=header.rule,
        basis=rule.basis if rule else None,
        features=detect_features(path, source) if header.features is None else header.features,
        generated=prefix == f"{paths.GENERATED_CASES}/",
        source=source,
    )


def load_cases(wanted: Sequence[str | Path] = ()) -> list[Case]:
    """The cases at these paths, sorted by name; the whole suite if there are none.

    A path that does not exist is looked up in the suite, so `timers` and `timers/x.cjs` work from
    any directory.
    """
    for typed in wanted:
        if isinstance(typed, str):
            _check_unambiguous(typed)
    found = [program for path in wanted for program in _programs_at(Path(path))]
    if not wanted:
        found = programs_under(paths.CASES) + programs_under(paths.GENERATED_CASES)
    rules = load_rules()
    by_name = {case.name: case for case in (load_case(path, rules) for path in found)}
    return [by_name[name] for name in sorted(by_name)]


def locate(path: Path) -> Path | None:
    """The file or folder that a path or a case name stands for."""
    places = (path, paths.CASES / path, paths.GENERATED_CASES / path)
    return next((place for place in places if place.exists()), None)


def _check_unambiguous(typed: str) -> None:
    """A runtime's own repository may well have a folder named `timers` or `net`."""
    if not typed:
        raise LoopcheckError("an empty argument names no case")
    if typed.startswith((".", "/")) or not Path(typed).exists():
        return
    for shipped in (paths.CASES / typed, paths.GENERATED_CASES / typed):
        if shipped.exists() and not shipped.samefile(typed):
            raise LoopcheckError(
                f"{typed} is both here and in the suite: write ./{typed} for yours, and for the "
                f"suite's use --topic or {shipped}"
            )


def _programs_at(path: Path) -> list[Path]:
    place = locate(path)
    if place is None:
        raise LoopcheckError(f"{path} is neither a file nor a case (see `loopcheck list`)")
    if not place.is_dir():
        if place.suffix not in PROGRAM_SUFFIXES:
            raise LoopcheckError(f"{path} is not a case: expected {', '.join(PROGRAM_SUFFIXES)}")
        return [place]
    if programs := programs_under(place):
        return programs
    raise LoopcheckError(f"{path} holds no case ({', '.join(PROGRAM_SUFFIXES)})")
