"""The closed list of features: how each shows in a program's source, and its probe."""

import functools
import re
from pathlib import Path

from msgspec import Struct

from loopcheck import files, paths

_COMMENT_OR_STRING = re.compile(
    r"""//[^\n]*|/\*.*?\*/
      | (?P<specifier>(?:\brequire\s*\(|\bimport\s*\(?|\bfrom)\s*)?
        (?P<string>'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`)""",
    re.VERBOSE | re.DOTALL,
)
_MODULE = re.compile(r"<<([^<>\n]+)>>")


class Feature(Struct, frozen=True, forbid_unknown_fields=True):
    probe: str
    pattern: str | None = None
    modules: tuple[str, ...] = ()
    esm: bool = False


@functools.cache
def load_features() -> dict[str, Feature]:
    return files.load_toml(paths.DATA / "features.toml", dict[str, Feature])


def without_comments(source: str) -> str:
    return _COMMENT_OR_STRING.sub(lambda found: found[0] if found["string"] else " ", source)


def detect_features(path: Path, source: str) -> tuple[str, ...]:
    """The features that a program and the local files that it loads use, in the list's order."""
    used: set[str] = set()
    visited = {path}
    waiting = [(path, source)]
    while waiting:
        file, text = waiting.pop()
        code = _COMMENT_OR_STRING.sub(_keep_code, text)
        modules = {name.removeprefix("node:") for name in _MODULE.findall(code)}
        used |= _features_in(code, modules, is_esm=file.suffix == ".mjs")
        for local in ((file.parent / name).resolve() for name in modules if name[:1] == "."):
            if local.is_file() and local not in visited:
                visited.add(local)
                waiting.append((local, files.read_text(local)))
    return tuple(name for name in load_features() if name in used)


def _keep_code(found: re.Match[str]) -> str:
    """Drops comments and the text of strings, so that a printed label never counts as a use."""
    string = found["string"]
    if not string:
        return " "
    if found["specifier"]:
        return f"{found['specifier']}<<{string[1:-1]}>>"
    return "''" + " ".join(re.findall(r"\$\{[^}]*\}", string) if string[0] == "`" else ())


def _features_in(code: str, modules: set[str], *, is_esm: bool) -> set[str]:
    used = {
        name
        for name, feature in load_features().items()
        if modules.intersection(feature.modules)
        or (feature.pattern and re.search(feature.pattern, code))
    }
    if is_esm:
        used.add("esm")
        if re.search(r"\bawait\b", _outside_functions(code)):
            used.add("top-level-await")
    return used


def _outside_functions(code: str) -> str:
    """Drops function bodies, innermost first, and keeps the blocks of statements such as `try`."""
    statement = re.compile(r"\b(?:try|else|finally|do|catch|if|for|while|switch)\b[^;{}]*$")

    def flatten(block: re.Match[str]) -> str:
        before = block.string[max(0, block.start() - 200) : block.start()].rsplit("\n", 1)[-1]
        is_statement = statement.search(before) and not re.search(r"=>\s*$|\bfunction\b", before)
        return f"; {block[1]} ;" if is_statement else " "

    count = 1
    while count:
        code, count = re.subn(r"\{([^{}]*)\}", flatten, code)
    return re.sub(r"\basync\b[^;\n]*=>[^;\n]*", " ", code)
