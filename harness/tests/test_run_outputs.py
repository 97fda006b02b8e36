import json
import os
import resource
from pathlib import Path
from xml.etree import ElementTree

import pytest

from loopcheck import __version__

ODD_NAME = "a #1 <b>|é.cjs"


def test_odd_names_and_outputs_stay_text_in_every_format(stage):
    stage.add(ODD_NAME, plays=r"printf '\033[31m<i>|[bold]\000\n'")
    stage.add("known.cjs", plays="echo wrong")
    stage.add("right.cjs")
    (stage.folder / "b.json").write_text('{"format": 1, "known": {"known.cjs": ["diverge"]}}')
    formats = ["--junit", "out.xml", "--tap", "out.tap", "--markdown", "out.md"]
    done = stage.run(".", "--baseline", "b.json", *formats)
    assert r"\x1b[31m<i>|[bold]\x00" in done.stdout

    root = ElementTree.parse(stage.folder / "out.xml").getroot()
    assert set(root.attrib) == {"name", "time", "tests", "failures", "errors"}
    assert (root.get("tests"), root.get("failures")) == ("3", "1")
    assert {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")} == {
        ODD_NAME: ["failure"],
        "known.cjs": ["skipped"],
        "right.cjs": [],
    }
    tap = (stage.folder / "out.tap").read_text().splitlines()
    assert [line for line in tap if line[0] not in " #"] == [
        "TAP version 14",
        "1..3",
        r"not ok 1 - a \#1 <b>|é.cjs",
        "not ok 2 - known.cjs # TODO known diverge",
        "ok 3 - right.cjs",
    ]
    markdown = (stage.folder / "out.md").read_text()
    assert r"a \#1 \<b\>\|é.cjs" in markdown
    assert "<i>" not in markdown and "\x1b" not in markdown


def test_merged_shards_equal_the_whole_run(stage, loopcheck):
    for name in "abc":
        stage.add(f"{name}.cjs", plays="echo wrong" if name == "b" else None)
    whole = stage.run(".").result
    for index in (1, 2):
        part = stage.run(".", "--shard", f"{index}/2").result
        (stage.folder / f"{index}.json").write_text(json.dumps(part))
    done = loopcheck("merge", "2.json", "1.json", "--json", "-")
    merged = json.loads(done.stdout)
    for case in whole["results"] + merged["results"]:
        del case["seconds"]
    assert (merged, done.returncode) == (whole, 1)

    stage.run("a.cjs", "c.cjs", "--shard", "2/2")
    for others, cause in [
        ([], "missing shard 2/2"),
        (["1.json"], "both shard 1"),
        (["result.json"], "selection of cases"),
    ]:
        done = loopcheck("merge", "1.json", *others)
        assert (done.returncode, cause in done.stderr) == (2, True)


def test_diff_lists_changed_verdicts(stage, loopcheck):
    stage.add("a.cjs")
    stage.add("b.cjs", plays="echo wrong")
    (stage.folder / "old.json").write_text(json.dumps(stage.run(".").result))
    stage.play("a.cjs", "echo wrong")
    stage.play("b.cjs", None)
    stage.run(".")
    done = loopcheck("diff", "old.json", "result.json", "--json")
    changes = [(entry["change"], entry["case"]) for entry in json.loads(done.stdout)["changes"]]
    assert (changes, done.returncode) == ([("regressed", "a.cjs"), ("fixed", "b.cjs")], 1)
    assert loopcheck("diff", "old.json", "old.json").returncode == 0


def test_export_writes_cases_with_their_allowed_sets(loopcheck, tmp_path):
    name = "matrix/cjs-main/timeout-then-immediate.cjs"
    assert loopcheck("export", "out", name).returncode == 0
    (case,) = json.loads((tmp_path / "out/manifest.json").read_text())["cases"]
    orders = {tuple(outcome["stdout"]) for outcome in case["outcomes"]}
    assert orders == {("timeout", "immediate"), ("immediate", "timeout")}
    assert (case["scored"], case["complete"]) == (False, True)
    (listed,) = json.loads(loopcheck("list", "--json", name).stdout)["cases"]
    assert (tmp_path / "out" / case["path"]).read_text() == Path(listed["path"]).read_text()


def test_a_write_that_fails_midway_keeps_the_old_file(stage, loopcheck):
    stage.add("x.cjs")
    stage.run("x.cjs")
    (stage.folder / "copy.json").write_text("old")

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))

    done = loopcheck("merge", "result.json", "--json", "copy.json", preexec_fn=limit_file_size)
    assert (done.returncode, "cannot write copy.json" in done.stderr) == (2, True)
    assert (stage.folder / "copy.json").read_text() == "old"
    assert not list(stage.folder.glob(".*.tmp"))


def test_a_closed_stdout_is_an_error_and_not_a_divergence(loopcheck):
    reader, writer = os.pipe()
    os.close(reader)
    for options in ({"stdout": writer}, {"preexec_fn": lambda: os.close(1)}):
        done = loopcheck("run", "reference", "matrix/tick/tick-then-promise.cjs", **options)
        assert done.returncode == 2
        assert len(done.stderr.splitlines()) == 1
    os.close(writer)


def test_version_and_completion(loopcheck):
    assert loopcheck("--version").stdout == f"loopcheck {__version__}\n"
    typed = {"COMP_WORDS": "loopcheck run --sh", "COMP_CWORD": "2"}
    done = loopcheck(env={**os.environ, "_LOOPCHECK_COMPLETE": "complete_bash", **typed})
    assert done.stdout.split() == ["--shard"]


@pytest.mark.parametrize(
    "arguments",
    [
        "run reference x.cjs --baseline known.json --json known.json",
        "run reference --json x.cjs",
        "explain x.cjs --html x.cjs",
        "report --html known.json result.json",
        "merge --junit known.json result.json",
    ],
)
def test_an_output_never_replaces_an_input(stage, loopcheck, arguments):
    stage.add("x.cjs")
    stage.run("x.cjs")
    (stage.folder / "known.json").write_text('{"format": 1}')
    before = {path: path.read_bytes() for path in stage.folder.iterdir()}
    done = loopcheck(*arguments.split())
    assert (done.returncode, "would be overwritten" in done.stderr) == (2, True)
    assert {path: path.read_bytes() for path in stage.folder.iterdir()} == before


def test_dev_stdout_is_appended_to(stage):
    stage.add("x.cjs")
    log = stage.folder / "log"
    log.write_text("earlier\n")
    with log.open("a") as stream:
        assert stage.run("x.cjs", "--tap", "/dev/stdout", stdout=stream).returncode == 0
    assert log.read_text().startswith("earlier\nTAP version 14\n")


def test_a_full_disk_costs_only_the_output_that_went_there(stage):
    stage.add("x.cjs")
    done = stage.run("x.cjs", "--junit", "/dev/full", "--tap", "x.tap")
    assert (done.returncode, "No space left" in done.stderr) == (2, True)
    assert "1 pass" in done.stdout
    assert "ok 1" in (stage.folder / "x.tap").read_text()


def test_other_closed_or_full_streams(stage, loopcheck):
    stage.add("x.cjs")
    assert stage.run("x.cjs", preexec_fn=lambda: os.close(2)).returncode == 0
    assert "no program on stdin" in loopcheck("explain", preexec_fn=lambda: os.close(0)).stderr
    with Path("/dev/full").open("w") as full:
        done = loopcheck("--help", stdout=full)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
