import os
import signal
import subprocess
import time
from pathlib import Path

from conftest import LAUNCHER

RIGHT = "echo tick; echo promise"
WRONG = "echo promise; echo tick"
DELAYS = "setTimeout(() => console.log('slow'), 150); setTimeout(() => console.log('fast'), 1);"


def is_running(pid_file):
    return Path("/proc", pid_file.read_text().strip()).exists()


def test_each_misbehaviour_costs_one_verdict(stage):
    stage.add("right.cjs")
    stage.add("crlf.cjs", plays=r"printf 'tick\r\npromise'; echo noise >&2")
    stage.add("code.cjs", plays=f"{RIGHT}; exit 4")
    stage.add("crash.cjs", plays="kill -SEGV $$")
    stage.add("flood.cjs", plays="yes " + "x" * 1000)
    stage.add("bytes.cjs", plays=r"printf '\377\376\n'")
    stage.add("dirty.cjs", plays=f'[ -z "$(ls -A)" ] && touch mark && {RIGHT}')
    done = stage.run(".")
    assert done.returncode == 1
    assert done.verdicts == {
        **dict.fromkeys(["right.cjs", "crlf.cjs", "dirty.cjs"], "pass"),
        **dict.fromkeys(["code.cjs", "flood.cjs", "bytes.cjs"], "diverge"),
        "crash.cjs": "crash",
    }
    assert 'line 1: got "\ufffd\ufffd", expected "tick"' in done.stdout
    assert "line 3: got exit 4, expected exit 0" in done.stdout
    assert (stage.folder / "result.json").stat().st_size < 200_000


def test_one_forbidden_run_among_many_diverges(stage):
    stage.add("rare.cjs", plays=f"if [ $n = 2 ]; then {WRONG}; else {RIGHT}; fi")
    done = stage.run("rare.cjs", "--runs", 5)
    assert done.verdicts == {"rare.cjs": "diverge"}
    passing, failing = done.cases["rare.cjs"]["seen"]
    assert (passing["count"], failing["count"]) == (4, 1)
    assert failing["departure"] == {
        "matched": 0,
        "got": {"line": "promise"},
        "allowed": [{"line": "tick"}],
    }


def test_late_only_if_the_reruns_alone_are_late_too(stage):
    stage.add("always.cjs", DELAYS, "echo slow; echo fast")
    stage.add("stalled.cjs", DELAYS, r"[ $n -le 4 ] && printf 'slow\nfast' || printf 'fast\nslow'")
    done = stage.run(".")
    assert done.verdicts == {"always.cjs": "late", "stalled.cjs": "pass"}
    assert done.returncode == 1


def test_names_the_profiles_that_allow_a_divergence(stage):
    source = "setImmediate(() => { setTimeout(() => console.log('ran'), 1).unref();"
    stage.add("x.cjs", source + "const t = Date.now(); while (Date.now() - t < 5); });", "true")
    assert stage.run("x.cjs").cases["x.cjs"]["seen"][0]["allowed_by"] == ["node18"]
    assert stage.run("x.cjs", "--profile", "node18").returncode == 0


def test_an_incomplete_set_never_condemns(stage):
    stage.add("random.cjs", "console.log(Math.random());", "echo 0.123")
    done = stage.run("random.cjs")
    assert (done.verdicts, done.returncode) == ({"random.cjs": "undecided"}, 3)


def test_a_refused_program_is_bad_input_and_the_others_still_run(stage):
    stage.add("right.cjs")
    stage.add("refused.cjs", "require('node:cluster').fork();")
    done = stage.run(".")
    assert done.verdicts == {"refused.cjs": "undecided", "right.cjs": "pass"}
    assert done.returncode == 2
    assert "cluster" in done.stderr


def test_a_hang_is_killed_with_its_children(stage):
    pid_file = stage.folder / "pid"
    stage.add("hang.cjs", plays=f"sleep 600 & echo $! >'{pid_file}'; wait")
    done = stage.run("hang.cjs", "--runs", 1, "--timeout", 1)
    assert (done.verdicts, done.returncode) == ({"hang.cjs": "timeout"}, 1)
    assert not is_running(pid_file)


def test_a_program_that_never_ends_on_node_is_no_fault_of_the_target(stage):
    stage.add("interval.cjs", "setInterval(() => {}, 50);")
    stage.add("server.cjs", "require('node:net').createServer().listen(0, '127.0.0.1');")
    done = stage.run(".", "--runs", 1, "--timeout", 1)
    assert (set(done.verdicts.values()), done.returncode) == ({"undecided"}, 3)


def test_a_child_that_left_the_group_neither_blocks_nor_survives(stage):
    pid_file = stage.folder / "pid"
    escape = f"setsid sh -c 'echo $$ >\"{pid_file}\"; exec sleep 600' &"
    stage.add("stray.cjs", plays=f"{escape}\nuntil [ -s '{pid_file}' ]; do :; done; {RIGHT}")
    assert stage.run("stray.cjs", "--runs", 1).verdicts == {"stray.cjs": "pass"}
    assert not is_running(pid_file)


def test_sleeping_runs_overlap(stage):
    # Each run waits until all six have started, which two jobs reach only by overlapping them.
    counter = stage.folder / "x.cjs.runs"
    stage.add("x.cjs", plays=f"until [ $(wc -l <'{counter}') = 6 ]; do sleep 0.2; done; {RIGHT}")
    assert stage.run("x.cjs", "--runs", 6, "--jobs", 2).verdicts == {"x.cjs": "pass"}


def test_ctrl_c_leaves_no_child_and_no_file(stage):
    pid_file = stage.folder / "pid"
    stage.add("hang.cjs", plays=f"echo $$ >'{pid_file}'; exec sleep 600")
    scratch = stage.folder / "scratch"
    scratch.mkdir()
    command = "run --cmd ./puppet\\ {} --runs 1 --timeout 600 --json scratch/out.json hang.cjs"
    with subprocess.Popen(
        ["sh", "-c", f'exec "$0" {command}', LAUNCHER],
        cwd=stage.folder,
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (pid_file.exists() and pid_file.read_text()):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    assert not is_running(pid_file)
    assert list(scratch.iterdir()) == []
