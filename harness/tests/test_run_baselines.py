import json
from collections import Counter

import pytest
from conftest import TICK_THEN_PROMISE

from loopcheck.baseline import entry_for

RIGHT = "echo tick; echo promise"
WRONG = "echo promise; echo tick"


def write(stage, known):
    (stage.folder / "known.json").write_text(json.dumps({"format": 1, "known": known}))


def test_known_new_changed_and_fixed(stage):
    stage.add("known.cjs", plays=WRONG)
    stage.add("hiding.cjs")
    stage.add("shy.cjs", plays=f"if [ $n = 9 ]; then {WRONG}; else {RIGHT}; fi")
    stage.add("new.cjs", plays=WRONG)
    stage.add("changed.cjs", plays="kill -ABRT $$")
    stage.add("fixed.cjs")
    steady = dict.fromkeys(["known.cjs", "shy.cjs", "changed.cjs", "fixed.cjs"], ("diverge",))
    write(stage, {**steady, "hiding.cjs": ["diverge", "pass"]})
    done = stage.run(".", "--baseline", "known.json")
    assert {name: case["baseline"] for name, case in done.cases.items()} == {
        **dict.fromkeys(["known.cjs", "hiding.cjs", "shy.cjs"], "known"),
        **{f"{status}.cjs": status for status in ("new", "changed", "fixed")},
    }
    assert "3 known, 1 new, 1 changed, 1 fixed" in done.stdout
    assert stage.run("known.cjs", "hiding.cjs", "--baseline", "known.json").returncode == 0
    assert stage.run("fixed.cjs", "--baseline", "known.json").returncode == 1


def test_updating_rewrites_what_ran_and_keeps_the_rest(stage):
    stage.add("always.cjs", plays=WRONG)
    stage.add("sometimes.cjs", plays=f"if [ $n = 2 ]; then {WRONG}; else {RIGHT}; fi")
    stage.add("fixed.cjs")
    stage.add("not-run.cjs")
    write(stage, {name: ["crash"] for name in ("fixed.cjs", "not-run.cjs", "gone.cjs")})
    chosen = ["always.cjs", "sometimes.cjs", "fixed.cjs", "--baseline", "known.json"]
    refused = stage.run(*chosen)
    assert (refused.returncode, "gone.cjs" in refused.stderr) == (2, True)

    (stage.folder / "known.json").chmod(0o600)
    done = stage.run(*chosen, "--update-baseline", "--runs", 2)
    assert (done.returncode, "dropping gone.cjs" in done.stderr) == (0, True)
    assert (stage.folder / "known.json").stat().st_mode & 0o777 == 0o600
    assert json.loads((stage.folder / "known.json").read_text())["known"] == {
        "always.cjs": ["diverge"],
        "not-run.cjs": ["crash"],
        "sometimes.cjs": ["diverge", "pass"],
    }
    assert stage.run(*chosen).returncode == 0


def test_a_rare_divergence_is_also_sought_in_the_other_cases_of_its_rule(stage):
    source = f"// rule: tick-before-microtask\n{TICK_THEN_PROMISE}"
    for name, run in [("rare.cjs", 1), ("rarer.cjs", 15)]:
        stage.add(name, source, f"if [ $n = {run} ]; then {WRONG}; else {RIGHT}; fi")
    stage.add("unrelated.cjs")
    done = stage.run(".", "--baseline", "known.json", "--update-baseline", "--runs", 2)
    assert [case["verdict"] for case in done.cases.values()] == ["diverge", "diverge", "pass"]
    assert done.cases["unrelated.cjs"]["seen"][0]["count"] == 2


def test_a_stray_stall_is_not_recorded_but_a_habit_is():
    assert entry_for(Counter({"late": 1, "pass": 99})) == ["pass"]
    assert entry_for(Counter({"late": 80, "pass": 20})) == ["late", "pass"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "known": {', "damaged"),
        (b'{"format": 1, "known": {"x.cjs": ["wrong"]}}', "damaged"),
        (b"", "damaged"),
        (b"\xff\xfe", "not UTF-8"),
        (b'{"format": 2}', "upgrade loopcheck"),
    ],
)
def test_a_damaged_or_newer_file_is_a_clear_error(stage, loopcheck, content, cause):
    stage.add("x.cjs")
    (stage.folder / "stored.json").write_bytes(content)
    as_baseline = stage.run("x.cjs", "--baseline", "stored.json", "--update-baseline")
    for done in (as_baseline, loopcheck("merge", "stored.json")):
        assert done.returncode == 2
        assert cause in done.stderr
    assert (stage.folder / "stored.json").read_bytes() == content


def test_an_update_from_another_folder_loses_no_entry(stage, loopcheck):
    stage.add("mine.cjs")
    write(stage, {"mine.cjs": ["diverge"]})
    before = (stage.folder / "known.json").read_text()
    (stage.folder / "below").mkdir()
    update = "run", "reference", "stdout", "--baseline", "../known.json", "--update-baseline"
    done = loopcheck(*update, cwd=stage.folder / "below")
    assert (done.returncode, "run loopcheck there" in done.stderr) == (2, True)
    assert (stage.folder / "known.json").read_text() == before
