"""Targets as data: the built-in ones, and those of a user's config file."""

from pathlib import Path

from msgspec import Struct

from loopcheck import files, paths

CONFIG_NAME = "loopcheck.toml"


class Definition(Struct, frozen=True, forbid_unknown_fields=True):
    # A list of words, or one string that is split as a shell would split it.
    command: list[str] | str
    description: str = ""
    # What `{binary}` stands for, unless --binary is given.
    binary: str = "{node}"
    # The pinned Node that `{node}` stands for.
    node: str = "node24"
    # The packages installed in `{npm}`.
    npm: tuple[str, ...] = ()
    env: dict[str, str] = {}
    profile: str | None = None
    # Shown in reports, beside the versions that the runtime itself gives.
    versions: dict[str, str] = {}
    # Features to count as missing whatever their probes say.
    lacks: tuple[str, ...] = ()


class _Config(Struct, forbid_unknown_fields=True):
    targets: dict[str, Definition] = {}


def load_definitions(config: Path | None = None) -> dict[str, tuple[Definition, Path]]:
    """Each target with the folder that its relative paths start from.

    `config` defaults to the current directory's loopcheck.toml, if there is one.
    """
    sources = [paths.DATA / "targets.toml"]
    if config or Path(CONFIG_NAME).exists():
        sources.append(config or Path(CONFIG_NAME))
    return {
        name: (definition, source.absolute().parent)
        for source in sources
        for name, definition in files.load_toml(source, _Config).targets.items()
    }
