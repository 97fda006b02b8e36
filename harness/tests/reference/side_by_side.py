"""Runs JavaScript on the reference and on the pinned Node."""

import json
import os
import subprocess
from pathlib import Path

from loopcheck.targets.install import node_binary

BUILD = Path(__file__).resolve().parents[3] / "build"
REFLOOP = BUILD / "bin" / "refloop"
NODE = node_binary("node24")


def run(*command):
    environment = {"PATH": os.environ["PATH"], "UV_USE_IO_URING": "0"}
    return subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=environment, check=False
    )


def lines_of(runtime, path):
    result = run(runtime, path)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


def explore_each(sources, folder, profile="node24"):
    """The result of `refloop explore` for each of the programs."""
    paths = [folder / f"{index}.cjs" for index in range(len(sources))]
    for path, source in zip(paths, sources, strict=True):
        path.write_text(source)
    output = run(REFLOOP, "explore", "--json", "--profile", profile, *paths).stdout
    return dict(zip(sources, map(json.loads, output.splitlines()), strict=True))
