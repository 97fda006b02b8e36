"""What users install: the wheel in a clean environment, and the C library under a prefix."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from loopcheck import paths
from loopcheck.targets.install import node_binary

RACE = "setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));"


def call(*command, cwd=paths.ROOT, **more):
    done = subprocess.run(command, cwd=cwd, capture_output=True, errors="surrogateescape", **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_works_outside_the_checkout(tmp_path):
    call(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text())["project"]
    prefix = tmp_path / "clean env"
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")))
    create = [conda, "create", "--yes", "--prefix", prefix, "--override-channels", "-cconda-forge"]
    call(*create, "python=3.12", "pip", *project["dependencies"])
    install = [prefix / "bin/python", "-m", "pip", "install", "--no-index"]
    call(*install, *tmp_path.glob("*.whl"), cwd=tmp_path)

    search_path = [prefix / "bin", node_binary("node24").parent, "/usr/bin", "/bin"]
    env = {"PATH": os.pathsep.join(map(str, search_path)), "HOME": str(tmp_path)}

    def installed(*command):
        return call(*command, cwd=tmp_path, env=env)

    cases = json.loads(installed("loopcheck", "list", "--json"))["cases"]
    assert len(cases) > 1000
    assert all(Path(case["path"]).is_relative_to(prefix) for case in cases)
    libraries = installed("ldd", next(prefix.glob("lib/**/bundle/build/bin/refloop")))
    assert str(paths.ROOT) not in libraries
    assert "not found" not in libraries

    installed("loopcheck", "run", "--cmd", "node {}", "--topic", "stdout", "--json", "node.json")
    results = json.loads((tmp_path / "node.json").read_text())["results"]
    assert {result["verdict"] for result in results} == {"pass"}
    (tmp_path / "race.cjs").write_text(RACE)
    assert "immediate" in installed("loopcheck", "explain", "race.cjs")
    assert "2 outcomes" in installed("refloop", "explore", "race.cjs")
    installed("loopcheck", "report", "node.json", "--out", "page")
    assert "<html" in (tmp_path / "page/report.html").read_text()


@pytest.mark.parametrize("folder", ["prefix", "with späce"])
def test_a_c_program_builds_against_the_installed_library(tmp_path, folder):
    prefix = tmp_path / folder
    call("make", "install", f"PREFIX={prefix}")
    env = {"PATH": os.environ["PATH"], "PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    flags = call(paths.BUILD / "env/bin/pkg-config", "--cflags", "--libs", "refloop", env=env)
    example = paths.ROOT / "reference/examples/order.c"
    call("cc", "-Wall", "-Werror", example, *shlex.split(flags), cwd=tmp_path)
    assert call(tmp_path / "a.out").split() == ["tick", "immediate", "timeout"]
    assert call(prefix / "bin/refloop", "--version").startswith("refloop ")
