"""Installing pinned runtimes on demand, safely when several runs ask at once."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from loopcheck import files, paths
from loopcheck.errors import LoopcheckError
from loopcheck.progress import note

_CONDA_CLIENTS = ("micromamba", "mamba", "conda")


class PinnedNode(Struct, frozen=True, forbid_unknown_fields=True):
    node: str
    libuv: str


def pinned_nodes() -> dict[str, PinnedNode]:
    return files.load_toml(paths.ORACLE / "nodes.toml", dict[str, PinnedNode])


def node_binary(name: str) -> Path:
    """The program of a pinned Node such as `node24`."""
    pins = pinned_nodes()
    if name not in pins:
        raise LoopcheckError(f"no pinned Node is named {name}; there are {', '.join(pins)}")
    folder = paths.tool_cache() / "node" / name
    packages = [f"nodejs={pins[name].node}", f"libuv={pins[name].libuv}"]
    if not _is_installed(folder, packages):
        client = next(filter(shutil.which, _CONDA_CLIENTS), None)
        if client is None:
            raise LoopcheckError(
                f"installing {name} needs micromamba, mamba or conda; or give your own Node "
                "with --binary"
            )
        channel = ["--override-channels", "--channel", "conda-forge"]
        create = [client, "create", "--yes", "--quiet", "--prefix", str(folder), *channel]
        _install(folder, packages, create, dict(os.environ))
    return folder / "bin" / "node"


def npm_modules(name: str, packages: Sequence[str]) -> Path:
    """The `node_modules` folder that holds these npm packages."""
    folder = paths.tool_cache() / "npm" / name
    if not _is_installed(folder, packages):
        env = dict(os.environ)
        if not shutil.which("npm"):
            env["PATH"] = os.pathsep.join([str(node_binary("node24").parent), *os.get_exec_path()])
        quiet = ["--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
        _install(folder, packages, ["npm", "install", "--prefix", str(folder), *quiet], env)
    return folder / "node_modules"


def _stamp(folder: Path) -> Path:
    return folder / ".installed"


def _is_installed(folder: Path, packages: Sequence[str]) -> bool:
    """The stamp is written last and names the pins, so a broken or stale install is redone."""
    return _stamp(folder).is_file() and files.read_text(_stamp(folder)).split() == list(packages)


def _install(
    folder: Path, packages: Sequence[str], command: Sequence[str], env: dict[str, str]
) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name(f".{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if _is_installed(folder, packages):
            return
        note(f"installing {' '.join(packages)} in {folder}")
        shutil.rmtree(folder, ignore_errors=True)
        done = subprocess.run(
            [*command, *packages],
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        if done.returncode:
            raise LoopcheckError(
                f"{command[0]} could not install {' '.join(packages)}:\n{done.stdout[-2000:]}"
            )
        files.write_text(_stamp(folder), "\n".join(packages) + "\n")
