"""The mutants as data: each is a few replacements in one source of the reference."""

import json
import re
from pathlib import Path

from msgspec import Struct

from loopcheck import files, paths
from loopcheck.errors import LoopcheckError

FAULTS = Path(__file__).with_name("faults")
REFERENCE = paths.ROOT / "reference"

_ENTRY_FILE = "js/entry.c"
_ENTRY_POINT = "void rl_js_start(rl_js *js, const char *given) {"


class Edit(Struct, frozen=True, forbid_unknown_fields=True):
    old: str
    new: str


class Mutant(Struct, frozen=True, forbid_unknown_fields=True):
    fault: str
    # The rule of cases/rules.toml that it breaks.
    rule: str
    # Relative to reference/.
    file: str = _ENTRY_FILE
    edits: tuple[Edit, ...] = ()
    # JavaScript to run before the program, for a fault that would lie inside the engine.
    prelude: str = ""


def load_mutants(folder: Path = FAULTS) -> dict[str, Mutant]:
    mutants: dict[str, Mutant] = {}
    for path in sorted(folder.glob("*.toml")):
        for name, mutant in files.load_toml(path, dict[str, Mutant]).items():
            if name in mutants:
                raise LoopcheckError(f"{path}: there is already a mutant named {name}")
            mutants[name] = mutant
    return mutants


def mutated_source(name: str, mutant: Mutant) -> str:
    """Each `old` must occur exactly once. White space is ignored, so reformatting is harmless."""
    source = files.read_text(REFERENCE / mutant.file)
    for edit in (*mutant.edits, *_prelude_edits(mutant.prelude)):
        pattern = r"\s*".join(map(re.escape, "".join(edit.old.split())))
        before, *after = re.split(pattern, source)
        if len(after) != 1:
            raise LoopcheckError(
                f"mutant {name} needs updating: reference/{mutant.file} has {len(after)} "
                f"matches, and not one, for: {edit.old}"
            )
        source = before + edit.new + after[0]
    return source


def _prelude_edits(prelude: str) -> list[Edit]:
    literal = json.dumps(f"{{ {prelude} }}")
    call = f'JS_Eval(js->ctx, {literal}, sizeof {literal} - 1, "prelude", JS_EVAL_TYPE_GLOBAL)'
    check = f"if (JS_IsException({call})) __builtin_trap();"
    return [Edit(_ENTRY_POINT, f"{_ENTRY_POINT} {check}")] if prelude else []
