"""From a mutant to an executable. The reference's own files are only read."""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from loopcheck import files, paths
from loopcheck.errors import LoopcheckError
from loopcheck.running.pool import default_jobs
from loopcheck.targets.definition import Definition
from loopcheck.targets.target import Target, make_target
from mutants.catalogue import REFERENCE, Mutant, mutated_source

_FOLDER = Path("build/mutants")
_LIBRARY = "js/lib"


def build(mutants: Mapping[str, Mutant]) -> dict[str, Target]:
    """Compile those that are out of date. refloop must have been built."""
    for name, mutant in mutants.items():
        path = paths.ROOT / _FOLDER / "src" / f"{name}.c"
        source = _c_source(name, mutant)
        if not path.exists() or files.read_text(path) != source:
            files.write_text(path, source)
    _run("make", f"-j{default_jobs()}", *(_FOLDER / name for name in mutants))
    return {
        name: make_target(name, Definition([str(_FOLDER / name), "{}"]), paths.ROOT)
        for name in mutants
    }


def _c_source(name: str, mutant: Mutant) -> str:
    source = mutated_source(name, mutant)
    if not mutant.file.startswith(_LIBRARY):
        return source
    with tempfile.TemporaryDirectory(prefix="loopcheck-") as folder:
        library = shutil.copytree(REFERENCE / _LIBRARY, Path(folder, _LIBRARY))
        files.write_text(Path(folder, mutant.file), source)
        return _run(paths.BUILD / "obj/embed_library", library, *sorted(library.rglob("*.js")))


def _run(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=paths.ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        raise LoopcheckError(f"cannot build the mutants:\n{done.stderr.strip()}")
    return done.stdout
