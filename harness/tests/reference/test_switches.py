"""Every switch is observable, and what shows it is held against the pinned Nodes.

The oracle does that for the cases, and this file for the other programs.
"""

import json
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest
from side_by_side import BUILD, REFLOOP, lines_of, run

from loopcheck.targets.install import node_binary

HERE = Path(__file__).resolve().parent
TABLE = tomllib.loads((HERE / "switches.toml").read_text())
CASES = {name: BUILD.parent / "cases" / case for name, case in TABLE["cases"].items()}
PROGRAMS = {name: HERE / "programs/switches" / file for name, file in TABLE["programs"].items()}
SHOWN_BY = CASES | PROGRAMS


@pytest.fixture(autouse=True)
def _empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def builds():
    return json.loads(run(REFLOOP, "profiles", "--json").stdout)["profiles"]


def allowed(path, profile, *options):
    """The outcomes, or None if the program is refused or its set is incomplete."""
    result = json.loads(
        run(REFLOOP, "explore", "--json", "--profile", profile, *options, path).stdout
    )
    if not result.get("complete"):
        return None
    return {(tuple(outcome["stdout"]), outcome["exit"]) for outcome in result["outcomes"]}


def test_every_switch_names_what_shows_it(builds):
    assert sorted([*CASES, *PROGRAMS]) == sorted(builds[0]["switches"])


@pytest.mark.parametrize("switch", SHOWN_BY)
def test_flipping_a_switch_changes_the_allowed_set(switch, builds):
    sides = [
        build["name"]
        for older, newer in pairwise(builds)
        if older["switches"][switch] != newer["switches"][switch]
        for build in (older, newer)
    ]
    path = SHOWN_BY[switch]
    answers = [(allowed(path, side), allowed(path, side, "--flip", switch)) for side in sides]
    assert any(plain != flipped for plain, flipped in answers)
    if switch in CASES:
        assert all(plain and flipped for plain, flipped in answers)


@pytest.mark.parametrize("path", sorted(set(PROGRAMS.values())), ids=lambda path: path.name)
def test_the_pinned_nodes_print_what_their_profiles_allow(path, builds):
    sets = {build["name"]: allowed(path, build["name"]) for build in builds if build["pinned"]}
    assert any(sets.values())
    for name in filter(sets.get, sets):
        assert (tuple(lines_of(node_binary(name), path)), 0) in sets[name], name


def test_a_flipped_profile_is_not_a_checked_one():
    case = CASES["timers_end_iteration"]
    result = run(REFLOOP, "trace", "--flip", "timers_end_iteration", case)
    assert json.loads(result.stdout)["checked"] is False


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--flip", "timers_end"], "unknown switch 'timers_end'"),
        (["--flip", "timers_end_iteration"] * 2, "only once"),
    ],
)
def test_a_bad_flip_is_an_error(options, message):
    result = run(REFLOOP, "explore", *options, CASES["timers_end_iteration"])
    assert result.returncode == 2
    assert message in result.stderr
