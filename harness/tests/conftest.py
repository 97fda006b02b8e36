import json
import subprocess

import pytest
from hypothesis import settings

from loopcheck import paths
from loopcheck.targets.install import node_binary

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

LAUNCHER = paths.BUILD / "bin" / "loopcheck"

# Runs the case on the reference, unless the test has left a script to play in its place.
PUPPET = """#!/bin/sh
script="$(dirname "$0")/$(basename "$1").sh"
[ -f "$script" ] && exec sh "$script"
exec "{refloop}" "$1"
"""
TICK_THEN_PROMISE = """\
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
"""


@pytest.fixture
def loopcheck(tmp_path):
    """Runs the command line in the test's own folder."""

    def run(*arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {"cwd": tmp_path, "text": True, "timeout": 120, **pipes, **options}
        return subprocess.run([LAUNCHER, *map(str, arguments)], **options)

    return run


@pytest.fixture(scope="session")
def node():
    return node_binary("node24")


class Stage:
    """A folder of programs, and a target that can be told to misbehave on any of them."""

    def __init__(self, folder, loopcheck):
        self.folder = folder
        self._loopcheck = loopcheck
        (folder / "puppet").write_text(PUPPET.format(refloop=paths.refloop()))
        (folder / "puppet").chmod(0o755)

    def add(self, name, source=TICK_THEN_PROMISE, plays=None):
        (self.folder / name).write_text(source)
        self.play(name, plays)

    def play(self, name, script):
        """`$n` counts the runs since this call, from 1. None restores the right behaviour."""
        counter, path = self.folder / f"{name}.runs", self.folder / f"{name}.sh"
        counter.write_text("")
        path.unlink(missing_ok=True)
        if script:
            count = f"echo $$ >>'{counter}'; n=$(grep -nx $$ '{counter}' | cut -d: -f1)"
            path.write_text(f"{count}\n{script}\n")

    def run(self, *arguments, **options):
        """The finished process, with the `result` that it wrote and its `cases` by name."""
        out = self.folder / "result.json"
        out.unlink(missing_ok=True)
        done = self._loopcheck("run", "--cmd", "./puppet {}", "--json", out, *arguments, **options)
        done.result = json.loads(out.read_text()) if out.exists() else None
        done.cases = {r["case"]: r for r in done.result["results"]} if done.result else {}
        done.verdicts = {name: result["verdict"] for name, result in done.cases.items()}
        return done


@pytest.fixture
def stage(tmp_path, loopcheck):
    return Stage(tmp_path, loopcheck)
