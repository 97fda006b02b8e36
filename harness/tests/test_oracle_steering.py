"""The steering library, on real Node 24. No test here needs the reference."""

import os
import subprocess

import pytest

from loopcheck.errors import LoopcheckError
from loopcheck.oracle import steering
from loopcheck.oracle.steering import OracleNode, Plan

PRELUDE = "const fs = require('node:fs'); const say = (line) => () => console.log(line);\n"


@pytest.fixture(scope="module")
def node():
    return OracleNode("node24")


@pytest.fixture
def steered(node, tmp_path):
    def run(code, plan):
        program = tmp_path / "program.cjs"
        program.write_text(PRELUDE + code)
        done = node.run(program, Plan.parse(f"snapshot:{plan}"))
        assert (done.ending, done.exit, done.stderr) == ("exit", 0, "")
        return " ".join(done.stdout)

    return run


def test_a_day_passes_on_every_clock_at_once(steered):
    code = """
        const [wall, precise] = [Date.now(), performance.now()];
        setTimeout(() => console.log(Date.now() - wall, performance.now() - precise), 86400000);
    """
    wall, precise = map(float, steered(code, "0:").split())
    assert 86_399_999 <= precise < 86_400_005
    assert abs(wall - precise) <= 1


def test_a_busy_wait_ends_and_moves_the_loop_clock(steered):
    code = """
        setTimeout(say('a'), 1000);
        for (const end = Date.now() + 900; Date.now() < end; );
        setTimeout(say('b'), 200);
    """
    assert steered(code, "0:") == "a b"


@pytest.mark.parametrize(
    ("script", "order"),
    [("r r t p t2 r", "i 1 2"), ("r r t1 r p t2 r", "1 i 2"), ("r r5 t r p t6 r", "2 i 1")],
)
def test_a_script_sets_the_clock(steered, script, order):
    code = "setTimeout(say(2), 2); setTimeout(say(1), 1); setImmediate(say('i'));"
    assert steered(code, f"0:{script}") == order


@pytest.mark.parametrize(
    ("script", "order"), [("p j1 j0", "1 0 i"), ("p j0 p j1", "0 i 1"), ("p p j1 p j0", "i 1 0")]
)
def test_a_script_picks_the_poll_and_order_of_each_job(steered, script, order):
    code = "fs.stat('.', say(0)); fs.stat('.', say(1)); setImmediate(say('i'));"
    assert steered(code, f"0:{script}") == order


def test_a_job_with_no_thread_cannot_finish_first(steered):
    code = "for (let job = 0; job < 5; job++) fs.stat('.', say(job));"
    assert steered(code, "0:p j4 j3 j2 j1") == "0 4 3 2 1"


@pytest.mark.parametrize(("script", "exists"), [("w0 p j0", "true"), ("p j0", "false")])
def test_a_script_times_the_work_of_a_job(steered, script, exists):
    code = "fs.mkdir('made', () => {}); console.log(fs.existsSync('made'));"
    assert steered(code, f"0:{script}") == exists


def test_a_blocking_poll_does_not_return_early(steered):
    code = """
        setTimeout(say('timeout'), 50);
        let turns = 0;
        (function turn() { if (++turns < 100) setImmediate(turn).unref(); })();
        process.on('exit', () => console.log(turns));
    """
    last, turns = steered(code, "0:r" + " t p" * 50).split()
    assert last == "timeout"
    # One turn before the loop, one in the iteration that slept, and room for V8's own wake-ups.
    assert int(turns) < 6


@pytest.mark.parametrize(("script", "order"), [("j0", "message tick"), ("j0 v", "tick message")])
def test_a_task_of_v8_drains_what_an_exception_left(steered, script, order):
    code = """
        const { port1, port2 } = new MessageChannel();
        port1.on('message', () => { console.log('message'); port1.close(); });
        process.on('uncaughtException', () => {});
        setImmediate(fs.stat, '.', () => {
          process.nextTick(say('tick'));
          port2.postMessage(0);
          throw new Error();
        });
    """
    assert steered(code, f"0:p p {script}") == order


def test_node_can_exit_while_jobs_are_held(steered):
    code = "for (let job = 0; job < 6; job++) fs.stat('.', say(job)); setImmediate(process.exit);"
    assert steered(code, "0:p") == ""


def test_seeds_differ_from_each_other_and_repeat_themselves(steered):
    code = "for (const n of [3, 2, 1]) { setTimeout(say('t' + n), n); fs.stat('.', say(n)); }"
    orders = [steered(code, seed) for seed in range(6)]
    assert len(set(orders)) >= 4
    assert [steered(code, seed) for seed in range(6)] == orders


@pytest.mark.parametrize("script", ["x1", "r1x", "p99999999999999999999"])
def test_a_bad_script_is_an_error_and_not_an_outcome(steered, script):
    with pytest.raises(LoopcheckError, match=f"bad script step: {script}"):
        steered("", f"0:p {script}")


def test_a_library_that_does_not_load_is_an_error(monkeypatch, tmp_path):
    monkeypatch.setattr(steering, "_LIBRARY", tmp_path / "libsteer.so")
    with pytest.raises(LoopcheckError, match="cannot preload"):
        OracleNode("node24")


def test_the_library_does_nothing_without_a_plan():
    env = os.environ | {"LD_PRELOAD": "libsteer.so", "LD_LIBRARY_PATH": steering._LIBRARY.parent}
    done = subprocess.run(["date", "+%s"], env=env, capture_output=True, text=True, check=True)
    assert done.stdout.strip().isdigit()
    assert done.stderr == ""


@pytest.mark.parametrize("text", ["7", "snapshot:7", "0:", "snapshot:2:r p5 j0"])
def test_a_plan_survives_being_written(text):
    assert str(Plan.parse(text)) == text
