"""Whole processes, timed by hyperfine."""

import os
import shlex
import statistics
import subprocess
from pathlib import Path

import msgspec

from loopcheck import paths

type Command = list[str | Path]


class Timing(msgspec.Struct):
    median: float
    memory_usage_byte: list[int]

    @property
    def megabytes(self) -> float:
        return statistics.median(self.memory_usage_byte) / 1e6

    def __str__(self) -> str:
        return f"{self.median * 1000:.1f} ms" if self.median < 1 else f"{self.median:.2f} s"


class _Export(msgspec.Struct):
    results: list[Timing]


def environment() -> dict[str, str]:
    """Bare, since a variable such as NODE_EXTRA_CA_CERTS can double the time that Node takes."""
    return {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}


def measure(
    command: Command, folder: Path, runs: int, stdin: Path | None = None, exits: int = 0
) -> Timing:
    """Fails if the command exits with anything but 0 or `exits`."""
    export = folder / "timing.json"
    hyperfine: Command = [paths.BUILD / "bench-tools/bin/hyperfine", "--shell=none", "--style=none"]
    options = [f"--runs={runs}", f"--warmup={min(runs // 3, 5)}", f"--export-json={export}"]
    if stdin:
        options.append(f"--input={stdin}")
    if exits:
        options.append(f"--ignore-failure={exits}")
    done = subprocess.run(
        [*hyperfine, *options, shlex.join(map(str, command))],
        cwd=folder,
        env=environment(),
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return msgspec.json.decode(export.read_bytes(), type=_Export).results[0]
