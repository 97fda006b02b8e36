"""From a target's name or command to the words that run a case on it."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from loopcheck import paths
from loopcheck.errors import LoopcheckError
from loopcheck.targets import install
from loopcheck.targets.definition import Definition, load_definitions

# Loading extra certificates doubles Node's start-up time, and no case uses TLS. Forced colours
# would change what console.log prints.
_DROPPED_VARIABLES = ("NODE_EXTRA_CA_CERTS", "FORCE_COLOR")
# Some releases of Node 20 send file calls through io_uring, past the thread pool that is modelled.
_DEFAULT_VARIABLES = {"UV_USE_IO_URING": "0"}


class Target(Struct, frozen=True):
    name: str
    # Ready to run but for `{}`, which stands for the case.
    words: tuple[str, ...]
    env: dict[str, str]
    # The command as it was written, for reports.
    shown: tuple[str, ...]
    definition: Definition

    def command(self, program: Path) -> list[str]:
        return [word.replace("{}", str(program.absolute())) for word in self.words]


def resolve_target(
    name: str | None,
    cmd: str | None = None,
    binary: str | None = None,
    config: Path | None = None,
    adapter: str | None = None,
) -> Target:
    """The target that TARGET, --cmd, --adapter and so on stand for, installed if need be."""
    if adapter is not None:
        if cmd is not None or binary:
            raise LoopcheckError("--adapter goes with neither --cmd nor --binary")
        words = _split(Definition(command=adapter))
        definition = Definition(["{binary}", "adapt", "{}", "--", *words], binary="{refloop}")
        return make_target(Path(words[0]).name, definition, Path.cwd())
    if cmd is not None:
        if binary:
            raise LoopcheckError("--binary goes with a named target; put the program in --cmd")
        definition = Definition(command=cmd)
        return make_target(name or Path(_split(definition)[0]).name, definition, Path.cwd())
    definitions = load_definitions(config)
    if name not in definitions:
        problem = f"unknown target {name}" if name else "no target was given"
        raise LoopcheckError(f"{problem}: name one of {', '.join(definitions)}, or use --cmd")
    return make_target(name, *definitions[name], binary)


def make_target(name: str, definition: Definition, base: Path, binary: str | None = None) -> Target:
    """`base` is the folder that relative paths in the command start from."""
    written = _split(definition)
    if not any("{}" in word for word in written):
        raise LoopcheckError(f"the command needs {{}} where the case goes: {shlex.join(written)}")
    if binary and not any("{binary}" in word for word in written):
        raise LoopcheckError(f"--binary does not apply to {name}: its command has no {{binary}}")

    def expand(text: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda found: places.get(found[1], found.group)(), text)

    places: dict[str, Callable[[], str]] = {
        "binary": lambda: _program(binary, Path.cwd()) if binary else expand(definition.binary),
        "node": lambda: str(install.node_binary(definition.node)),
        "npm": lambda: str(install.npm_modules(name, definition.npm)),
        "refloop": lambda: str(paths.refloop()),
        "python": lambda: sys.executable,
        "data": lambda: str(paths.DATA),
        "root": lambda: str(paths.ROOT),
        "here": lambda: str(base),
    }
    program, *arguments = (expand(word) for word in written)
    inherited = (_DEFAULT_VARIABLES | os.environ).items()
    env = {key: value for key, value in inherited if key not in _DROPPED_VARIABLES}
    env |= {key: expand(value) for key, value in definition.env.items()}
    words = (_program(program, base), *(_anchored(word, base) for word in arguments))
    shown = tuple(word.replace("{binary}", binary or _default_name(definition)) for word in written)
    return Target(name, words, env, shown, definition)


def _default_name(definition: Definition) -> str:
    return Path(definition.binary).name.strip("{}")


def _split(definition: Definition) -> list[str]:
    command = definition.command
    try:
        words = shlex.split(command) if isinstance(command, str) else command
    except ValueError as error:
        raise LoopcheckError(f"cannot split the command {command}: {error}") from error
    if not words:
        raise LoopcheckError("the command is empty")
    return words


def _program(word: str, base: Path) -> str:
    if word == "{}":
        return word
    place = base / Path(word).expanduser()
    found = shutil.which(place if "/" in word else word)
    if found is None:
        cause = "there is no such program"
        if place.is_file():
            cause = "it is not executable" if "/" in word else f"write ./{word} for a file here"
        raise LoopcheckError(f"cannot start {word}: {cause}")
    return str(Path(found).absolute())


def _anchored(word: str, base: Path) -> str:
    """Cases run in an empty directory, so a relative path in the command is made absolute.

    A bare word such as `run` or `test` is left alone even if a file has that name.
    """
    option, value = word.split("=", 1) if re.match(r"-[\w-]+=", word) else ("", word)
    if re.search(r"[./]", value) and os.path.exists(base / value):  # noqa: PTH110 (never raises)
        value = str(base / value)
    return f"{option}={value}" if option else value
