"""`loopcheck oracle` on a suite of two cases, with the real reference and Node 24."""

import json
import shutil

import pytest
import typer

from loopcheck.commands import oracle
from loopcheck.errors import LoopcheckError
from loopcheck.suite.cases import load_cases

PROGRAMS = {
    "fixed.cjs": "setImmediate(console.log, 'immediate'); process.nextTick(console.log, 'tick');\n",
    "racy.cjs": """
        setTimeout(console.log, 500, 'timeout');
        setImmediate(console.log, 'immediate');
        require('node:fs').stat('.', () => console.log('stat'));
    """,
}


class Suite:
    def __init__(self, folder):
        self.folder = folder
        self.recording = folder / "recordings" / "node24.json"

    def check(self, **options):
        """The exit code, and Node 24's part of the result."""
        out = self.folder / "result.json"
        with pytest.MonkeyPatch.context() as patch, pytest.raises(typer.Exit) as ending:
            patch.chdir(self.folder)
            patch.setattr(oracle, "load_cases", lambda paths: load_cases(paths or ["."]))
            oracle.command(profile=["node24"], folder=self.recording.parent, json=out, **options)
        return ending.value.exit_code, out.exists() and json.loads(out.read_text())["profiles"][0]

    def record(self, **options):
        return self.check(**{"recording": True, "plain": 0, "steered": 1} | options)

    def read(self):
        return json.loads(self.recording.read_text())

    def edit(self, change):
        recording = self.read()
        change(recording)
        self.recording.write_text(json.dumps(recording))


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    suite = Suite(tmp_path_factory.mktemp("suite"))
    for name, code in PROGRAMS.items():
        (suite.folder / name).write_text(code)
    suite.record()
    return suite.folder


@pytest.fixture
def suite(recorded, tmp_path):
    return Suite(shutil.copytree(recorded, tmp_path / "a suite é"))


def test_aiming_shows_every_allowed_outcome(suite):
    code, result = suite.check()
    assert (code, result["seen"], result["allowed"], result["unsound"]) == (0, 6, 6, [])
    assert result["seen_with_set_wakeup"] == 0


def test_each_outcome_replays(suite, capsys):
    for seen in suite.read()["cases"]["racy.cjs"]["outcomes"]:
        assert suite.check(replay=seen["replay"], paths=["racy.cjs"])[0] == 0
        assert capsys.readouterr().out.split() == seen["stdout"]


def test_recording_again_adds_only_what_is_missing(suite):
    before = suite.recording.read_text()
    suite.record()
    assert suite.recording.read_text() == before
    assert suite.record(plain=1, paths=["fixed.cjs"])[1]["plain_runs"] == 1
    assert suite.read()["cases"]["racy.cjs"] == json.loads(before)["cases"]["racy.cjs"]
    assert suite.record(afresh=True, paths=["fixed.cjs"])[1]["plain_runs"] == 0


def test_an_outcome_outside_the_set_fails(suite, capsys):
    wrong = {"stdout": ["immediate", "tick\x1b[0m"], "exit": 0, "steered": 1, "replay": "5"}
    suite.edit(lambda recording: recording["cases"]["fixed.cjs"]["outcomes"].append(wrong))
    code, result = suite.check()
    assert (code, [finding["stdout"] for finding in result["unsound"]]) == (1, [wrong["stdout"]])
    shown = capsys.readouterr().out
    assert "fixed.cjs: immediate | tick\\x1b[0m (exit 0)" in shown
    assert "loopcheck oracle --profile node24 --replay 5 fixed.cjs" in shown


def test_an_outcome_never_seen_is_listed_and_then_aimed_at(suite):
    lost = suite.read()["cases"]["racy.cjs"]["outcomes"][-1]
    suite.edit(lambda recording: recording["cases"]["racy.cjs"]["outcomes"].pop())
    code, result = suite.check()
    assert (code, [finding["stdout"] for finding in result["unseen"]]) == (1, [lost["stdout"]])
    assert suite.record()[0] == 0


@pytest.mark.parametrize(
    ("finding", "name", "code"),
    [("stale", "fixed.cjs", "1;"), ("missing", "new.cjs", "1;"), ("orphaned", "fixed.cjs", None)],
)
def test_a_changed_suite_fails_until_it_is_recorded(suite, finding, name, code):
    if code is None:
        (suite.folder / name).unlink()
    else:
        (suite.folder / name).write_text(code)
    exit_code, result = suite.check()
    assert (exit_code, result[finding]) == (1, [name])
    assert suite.record()[0] == 0
    assert suite.check()[0] == 0


def test_a_recording_of_another_libuv_is_stale(suite):
    suite.edit(lambda recording: recording.update(libuv="1.44.2"))
    code, result = suite.check()
    assert (code, result["stale"]) == (1, sorted(PROGRAMS))


def test_an_incomplete_set_condemns_nothing(suite):
    (suite.folder / "fixed.cjs").write_text("console.log(Math.random());")
    code, result = suite.check(live=True, paths=["fixed.cjs"])
    assert (code, result["unsound"], list(result["undecided"])) == (3, [], ["fixed.cjs"])


def test_the_timer_of_v8_can_add_a_last_iteration(suite):
    # Not a case of the suite, where it would cost every target 8 s of a core in each run.
    (suite.folder / "long.cjs").write_text("""
        setImmediate(() => {
          for (const end = Date.now() + 8500; Date.now() < end; );
          setImmediate(console.log, 'unreferenced').unref();
        });
    """)
    code, result = suite.check(live=True, paths=["long.cjs"])
    assert (code, result["unsound"], result["allowed"], result["seen"]) == (0, [], 2, 2)


def test_a_live_check_neither_reads_nor_writes_recordings(suite):
    suite.recording.write_text("damaged")
    code, result = suite.check(live=True, paths=["fixed.cjs"])
    assert (code, result["steered_runs"], suite.recording.read_text()) == (0, 1, "damaged")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda recording: recording.update(format=2), "upgrade loopcheck"),
        (lambda recording: recording.pop("cases"), "damaged"),
        (lambda recording: recording["cases"]["fixed.cjs"]["outcomes"][0].pop("steered"), "no run"),
    ],
)
@pytest.mark.parametrize("options", [{}, {"recording": True, "afresh": True}])
def test_a_bad_recording_is_an_error_and_is_left_alone(suite, change, message, options):
    suite.edit(change)
    before = suite.recording.read_text()
    with pytest.raises(LoopcheckError, match=message):
        suite.check(**options)
    assert suite.recording.read_text() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"live": True, "recording": True}, "only one of"),
        ({"afresh": True}, "goes with --record"),
        ({"plain": 3}, "go with --record or --live"),
        ({"replay": "soon", "paths": ["fixed.cjs"]}, "not a plan"),
        ({"replay": "1"}, "one case"),
    ],
)
def test_bad_usage_names_the_cause(suite, options, message):
    with pytest.raises(LoopcheckError, match=message):
        suite.check(**options)


def test_the_shipped_recordings_take_no_outside_program(suite):
    with pytest.raises(LoopcheckError, match="not a case of the suite"):
        oracle.command(paths=[str(suite.folder / "fixed.cjs")], recording=True)
