"""Running a program on a pinned Node, plain or under the steering library."""

import os
import re
from pathlib import Path
from typing import Self

from msgspec import Struct

from loopcheck import paths
from loopcheck.errors import LoopcheckError
from loopcheck.running.pool import Pool
from loopcheck.running.process import Execution
from loopcheck.targets.install import node_binary, pinned_nodes
from loopcheck.targets.target import resolve_target

_LIBRARY = paths.BUILD / "lib" / "libsteer.so"
_PLAN_VARIABLE = "LOOPCHECK_STEER"
_BAD_PLAN_EXIT = 78
_FIRST_NODE_WITH_DEFAULT_SNAPSHOT = 22
# A run that is killed counts as an outcome, so a busy machine must not come near this.
_TIMEOUT = 60.0


class Plan(Struct, frozen=True):
    """How to steer one run. Its text is `[snapshot:]SEED[:SCRIPT]`.

    The pinned builds compile Node's own modules at each start, which makes V8 post a task that
    wakes the first poll. Official builds start from a snapshot, and their first poll can block.
    Each way shows orders that the other hides, and the second takes half the time.
    """

    seed: int
    script: str | None = None
    snapshot: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(snapshot:)?([0-9]{1,19})(?::([a-z0-9 ]*))?", text)
        if not found:
            raise LoopcheckError(f"{text!r} is not a plan: expected [snapshot:]SEED[:SCRIPT]")
        return cls(int(found[2]), found[3], bool(found[1]))

    @property
    def for_library(self) -> str:
        return str(self.seed) if self.script is None else f"{self.seed}:{self.script}"

    def __str__(self) -> str:
        return ("snapshot:" if self.snapshot else "") + self.for_library


class OracleNode:
    """The pinned Node of a profile. Its methods may be called from the work of `pool.map`."""

    def __init__(self, profile: str, pool: Pool | None = None) -> None:
        self.profile = profile
        self.pool = pool or Pool()
        self._binary = node_binary(profile)
        self.pin = pinned_nodes()[profile]
        self._plain_env = resolve_target(profile).env
        self._plain_env.pop("NODE_OPTIONS", None)
        # libuv 1.46 would send file operations through io_uring, past the thread pool.
        self._plain_env["UV_USE_IO_URING"] = "0"
        # LD_PRELOAD cannot hold a path with a space, so the folder is named apart.
        preload = {"LD_PRELOAD": _LIBRARY.name, "LD_LIBRARY_PATH": str(_LIBRARY.parent)}
        self._steered_env = self._plain_env | preload
        self._check_library()
        self._snapshot = self._build_snapshot()

    def seeded(self, seed: int) -> Plan:
        """Random pauses and pool delays. One seed in eight starts Node the slow way."""
        return Plan(seed, snapshot=seed % 8 != 0)

    def run(self, program: Path, plan: Plan | None = None, timeout: float = _TIMEOUT) -> Execution:
        """One run in a fresh process and an empty directory; a plain one if there is no plan."""
        if plan is None:
            command = [str(self._binary), str(program.absolute())]
            return self.pool.execute(command, self._plain_env, timeout)
        flags = ["--snapshot-blob", str(self._snapshot)] if plan.snapshot else []
        env = self._steered_env | {_PLAN_VARIABLE: plan.for_library}
        run = self.pool.execute([str(self._binary), *flags, str(program.absolute())], env, timeout)
        if run.exit == _BAD_PLAN_EXIT and run.stderr.startswith("libsteer:"):
            raise LoopcheckError(run.stderr.strip())
        return run

    def _check_library(self) -> None:
        """A library that fails to load gets only a warning, and every run would be a plain one."""
        env = self._steered_env | {_PLAN_VARIABLE: "no plan"}
        run = self.pool.execute([str(self._binary), "--version"], env, _TIMEOUT)
        if run.exit != _BAD_PLAN_EXIT:
            raise LoopcheckError(f"cannot preload {_LIBRARY}: run `make` first")

    def _snapshot_source(self) -> str:
        """An older Node can only take a snapshot after a script, so it is given an empty one."""
        major = int(self.pin.node.split(".")[0])
        if major >= _FIRST_NODE_WITH_DEFAULT_SNAPSHOT:
            return "node:generate_default_snapshot"
        return os.devnull

    def _build_snapshot(self) -> Path:
        """It is kept inside Node's folder, so it goes when that Node is replaced."""
        snapshot = self._binary.parents[1] / "startup.blob"
        if not snapshot.is_file():
            draft = snapshot.with_suffix(f".{os.getpid()}.tmp")
            build = ["--build-snapshot", self._snapshot_source()]
            command = [str(self._binary), "--snapshot-blob", str(draft), *build]
            run = self.pool.execute(command, self._plain_env, _TIMEOUT)
            if run.exit:
                raise LoopcheckError(f"{self.profile} could not build its snapshot: {run.stderr}")
            draft.replace(snapshot)
        return snapshot
