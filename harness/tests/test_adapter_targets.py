"""Adapters as targets of `loopcheck run`: the examples, the manual's, and faulty ones."""

import json
import re
import shlex
import sys

import pytest

from loopcheck import paths
from loopcheck.suite.cases import load_cases

NOT_IN_THE_PROTOCOL = {"net", "message-channel", "worker-threads"}
PYTHON = f"{shlex.quote(sys.executable)} -IS"


@pytest.fixture
def run(loopcheck, tmp_path):
    def results(*arguments):
        done = loopcheck("run", "--runs", "1", "--json", "result.json", *arguments)
        written = json.loads((tmp_path / "result.json").read_text())["results"]
        done.cases = {result["case"]: result for result in written}
        done.verdicts = {result["case"]: result["verdict"] for result in written}
        return done

    return results


@pytest.fixture
def tiny(tmp_path):
    """Saves the manual's adapter, with one replacement, and returns its command."""

    def save(old="", new=""):
        page = (paths.ROOT / "docs" / "adapters.md").read_text()
        source = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
        assert old in source
        (tmp_path / "tiny.py").write_text(source.replace(old, new))
        return f"{PYTHON} tiny.py"

    return save


def test_librefloop_passes_all_that_the_protocol_carries(run):
    expected = {
        case.name: "unsupported" if NOT_IN_THE_PROTOCOL.intersection(case.features) else "pass"
        for case in load_cases()
    }
    assert run("librefloop").verdicts == expected


EVERY_REQUEST = """
const step = (line, next) => () => { console.log(line); next?.(); };
process.on('uncaughtException', step('exception', () => setImmediate(withTimers)));
process.on('unhandledRejection', (_, promise) => promise.catch(step('caught')));
process.on('rejectionHandled', step('handled'));
process.once('beforeExit', step('beforeExit', () => setImmediate(step('revived'))));
process.on('exit', step('exit'));
process.nextTick(step('tick', () => Promise.reject(1)));
Promise.reject(2).catch(step('in time'));
clearImmediate(setImmediate(step('cleared')));
clearTimeout(setTimeout(step('cleared'), NaN));
setTimeout(step('unreferenced'), 3600000).unref();
require('fs').readFile(__filename, () => { throw new Error(); });
function withTimers() {
  let runs = 0;
  const timeout = setTimeout(step('timeout', () => runs++ || setImmediate(repeat)), 1);
  function repeat() {
    const interval = setInterval(step('interval', () => {
      if (++runs < 4) return;
      clearInterval(interval);
      timeout.refresh();
    }), 1).unref().ref();
  }
}
"""


@pytest.mark.parametrize("target", ["libev", "asyncio", "uvloop"])
def test_an_example_serves_every_request_and_is_told_from_node(run, tmp_path, target):
    (tmp_path / "tour.cjs").write_text(EVERY_REQUEST)
    quirk = "errors/next-immediate-precedes-leftovers.cjs"
    assert run(target, "tour.cjs", quirk).verdicts == {"tour.cjs": "pass", quirk: "diverge"}


def test_the_manuals_adapter_passes_its_topic(run, tiny):
    done = run("--adapter", tiny(), "ticks")
    assert done.returncode == 0
    assert set(done.verdicts.values()) == {"pass", "unsupported"}


def test_a_wrong_order_diverges(run, tiny, stage):
    stage.add("order.cjs")
    adapter = tiny("    command(line)\n", "    command(line)\n    command('microtasks')\n")
    assert run("--adapter", adapter, "order.cjs").verdicts == {"order.cjs": "diverge"}


def test_a_protocol_error_is_shown_and_excuses_no_feature(run, tiny, tmp_path):
    # The probe for immediates clears one too. The program's own exit code is that of the error.
    (tmp_path / "clears.cjs").write_text(
        "clearImmediate(setImmediate(() => {})); process.exitCode = 2"
    )
    chatter = "print('chatter ' * 1000, file=sys.stderr) or True"
    done = run("--adapter", tiny("key not in cancelled", chatter), "clears.cjs")
    assert (done.verdicts, done.returncode) == ({"clears.cjs": "crash"}, 1)
    assert 'the adapter sent "run 1": that callback was cancelled' in done.stdout


def test_a_bad_greeting_is_one_error(loopcheck, tiny):
    done = loopcheck("run", "--adapter", tiny("hello 1", "hello 2"))
    assert done.returncode == 2
    assert done.stderr.count('sent "hello 2 tick immediate": this refloop speaks version 1') == 1


def test_a_need_that_no_probe_finds_is_unsupported_also_in_a_baseline(run, tiny, stage):
    stage.add("order.cjs")
    stage.add("rejects.cjs", "Promise.reject().catch(() => console.log('caught'));")
    arguments = "--adapter", tiny(), "--baseline", "known.json", "order.cjs", "rejects.cjs"
    assert run(*arguments, "--update-baseline").returncode == 0
    done = run(*arguments)
    assert (done.verdicts, done.returncode) == (
        {"order.cjs": "pass", "rejects.cjs": "unsupported"},
        0,
    )
    assert done.cases["rejects.cjs"]["missing_features"] == ["rejection"]


@pytest.mark.parametrize("other", [("--cmd", "node {}"), ("--binary", "node")])
def test_an_adapter_is_the_whole_target(loopcheck, other):
    done = loopcheck("run", "--adapter", "prog", *other, "ticks")
    assert (done.returncode, "--adapter" in done.stderr) == (2, True)


def test_explain_does_not_take_a_missing_feature_for_a_wrong_order(loopcheck, tiny, tmp_path):
    (tmp_path / "timer.cjs").write_text("setTimeout(() => console.log('timeout'));")
    done = loopcheck("explain", "timer.cjs", "--adapter", tiny())
    assert (done.returncode, done.stdout) == (2, "")
    assert "which the adapter does not support" in done.stderr


def test_fuzzing_an_adapter_finds_its_fault(loopcheck, tiny):
    adapter = tiny("['tick'].popleft()", "['tick'].pop()")
    limits = "--seed", "0", "--findings", "1", "--no-confirm"
    done = loopcheck("fuzz", "--adapter", adapter, *limits)
    assert (done.returncode, "found findings/" in done.stderr) == (1, True)
