import shutil
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import files
from loopcheck.commands import options
from loopcheck.errors import ExitCode, LoopcheckError
from loopcheck.formats.text import counted
from loopcheck.model import DEFAULT_PROFILE, LATE_MS
from loopcheck.running.pool import Pool
from loopcheck.running.referee import explore_all
from loopcheck.suite.cases import Case, load_cases
from loopcheck.suite.rules import load_rules
from loopcheck.suite.scoring import is_scored
from loopcheck.suite.selection import select

_MANIFEST = "manifest.json"


def command(
    folder: Annotated[Path, typer.Argument(help="Where to write the cases and manifest.json.")],
    paths: options.Paths = None,
    profile: options.ProfileOption = None,
    topic: options.Topics = None,
    rule: options.Rules = None,
    basis: options.Bases = None,
) -> None:
    """Write the cases, and a manifest of their allowed outcomes, for a runner of your own."""
    if folder.exists() and not (folder / _MANIFEST).exists() and any(folder.iterdir()):
        raise LoopcheckError(f"{folder} is not empty and is not an earlier export")
    cases = select(load_cases(paths or ()), topic, rule, basis)
    places = {_place(case): case for case in cases}
    if len(places) < len(cases):
        raise LoopcheckError("two of these files would get the same name: export them separately")
    profile = profile or DEFAULT_PROFILE
    sets = explore_all([case.path for case in cases], profile, Pool())
    if rejected := next((allowed.error for allowed in sets if allowed.error), None):
        raise LoopcheckError(str(rejected))
    entries = []
    for (place, case), allowed in zip(places.items(), sets, strict=True):
        files.write_text(folder / place, case.source)
        outcomes = [
            {"stdout": o.stdout, "exit": o.exit, "stall_ms": o.stall_ms} for o in allowed.outcomes
        ]
        facts = {"scored": is_scored(case, allowed), "complete": allowed.complete}
        entries.append({**case.listing(), "path": str(place), **facts, "outcomes": outcomes})
    for source, copy in {(case.path.parent, place.parent) for place, case in places.items()}:
        if (source / "support").is_dir():
            shutil.copytree(source / "support", folder / copy / "support", dirs_exist_ok=True)
    used = {case.rule for case in cases}
    manifest = {
        "format": files.FORMAT,
        "profile": profile,
        "late_ms": LATE_MS,
        "rules": {name: entry for name, entry in load_rules().items() if name in used},
        "cases": entries,
    }
    files.write_text(folder / _MANIFEST, files.to_json(manifest))
    incomplete = sum(not allowed.complete for allowed in sets)
    print(f"wrote {counted(len(cases), 'case')} to {folder}, {incomplete} with an incomplete set")
    raise typer.Exit(ExitCode.UNDECIDED if incomplete else ExitCode.CONFORMS)


def _place(case: Case) -> Path:
    """Where the case goes in the export, which a name such as `../x.cjs` must not leave."""
    return Path(*(part for part in Path(case.name).parts if part != ".."))
