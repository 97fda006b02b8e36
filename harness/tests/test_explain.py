"""`loopcheck explain`, on the real reference."""

import itertools
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loopcheck import explain
from loopcheck.explain.diagnosis import diagnose
from loopcheck.explain.orders import explore, list_orders
from loopcheck.explain.relations import relate
from loopcheck.suite.rules import load_rules

RACE = "setTimeout(console.log, 0, 'timeout');\nsetImmediate(console.log, 'immediate');\n"
PRELUDE = """const fs = require('fs'), say = (text) => () => console.log(text);
const tick = process.nextTick, then = (f) => Promise.resolve().then(f);
const spin = () => { for (const end = Date.now() + 5; Date.now() < end; ); };
"""


@pytest.fixture
def program(tmp_path):
    def write(source, name="program.cjs"):
        (tmp_path / name).write_text(source)
        return tmp_path / name

    return write


def conditions(path):
    orders = list_orders(path, "node24", explore(path, "node24", 10), [], show_all=True)
    return {order.stdout: order.conditions for order in orders.shown}


def test_a_race_is_told_by_where_the_clock_ticks(program):
    path = program("setTimeout(console.log, 6, 'six');\nsetTimeout(console.log, 5, 'five');")
    assert conditions(path) == {
        ("five", "six"): ["no millisecond boundary passes between lines 1 and 2"],
        ("six", "five"): ["a millisecond boundary passes between lines 1 and 2"],
    }


def test_pool_races_name_the_job_and_not_its_neighbour(program):
    source = """setImmediate(console.log, 'immediate');
        require('fs').stat('.', () => console.log('stat'));
        require('fs').access('.', () => console.log('access'));"""
    found = conditions(program(source))
    assert found["stat", "immediate", "access"] == [
        "the access of line 3 is not finished by the poll of iteration 1"
    ]
    assert found["access", "stat", "immediate"] == [
        "the access of line 3 finishes before the stat of line 2"
    ]


def test_a_stray_wake_up_is_named(program):
    source = """setImmediate(() => setTimeout(console.log, 1, 'short')).unref();
        setTimeout(console.log, 500, 'long');"""
    found = conditions(program(source))
    assert "V8 wakes the poll of iteration 1 for a task of its own" in found["short", "long"]


def test_the_timeline_gives_iteration_phase_callback_line_and_output(loopcheck, program):
    source = """require('fs').stat('.', () => {
        setImmediate(() => console.log('immediate'));
        process.nextTick(() => process.stdout.write('a\\nb\\n'));
    });"""
    done = loopcheck("explain", program(source))
    rows = [re.split(r"\s{2,}", line.strip()) for line in done.stdout.splitlines()[6:10]]
    assert rows == [
        ["1", "poll", "stat callback", "set on line 1"],
        ["tick", "set on line 3", '"a"'],
        ['"b"'],
        ["1", "check", "immediate", "set on line 2", '"immediate"'],
    ]
    assert done.returncode == 0 and "exactly one order" in done.stdout


def test_many_orders_are_summed_up(loopcheck, program):
    source = "for (const n of 'abcd') require('fs').stat('.', () => console.log(n));"
    done = loopcheck(
        "explain", program(f"{source} console.log(0); process.nextTick(console.log, 1)")
    )
    assert "allows 24 orders" in done.stdout and "21 more orders" in done.stdout
    assert '"0" -> "1" -> "a"' in done.stdout
    assert '"a" against "b", "c", "d"' in done.stdout


@given(st.lists(st.permutations("abcdef"), min_size=1, max_size=4))
def test_the_summary_states_every_pair_rightly(outputs):
    relations = relate(outputs)
    before = {(a.text, b.text) for c in relations.chains for a, b in itertools.pairwise(c)}
    for _ in "abcdef":
        before |= {(a, d) for a, b in before for c, d in before if b == c}
    races = [{race.line.text, rival.text} for race in relations.races for rival in race.rivals]
    for a, b in itertools.permutations("abcdef", 2):
        seen = {output.index(a) < output.index(b) for output in outputs}
        assert ((a, b) in before) == (seen == {True})
        assert races.count({a, b}) == (len(seen) == 2)


def test_repeated_and_optional_lines_are_told_apart():
    relations = relate([["x", "x", "end"], ["x", "end"]])
    assert [(line.text, line.occurrence) for line in relations.optional] == [("x", 2)]


# Node prints a and then b in each of these.
SWAPPED = {
    "tick-before-microtask": "then(say('b')); tick(say('a'))",
    "tick-from-microtask-waits": "then(() => { tick(say('b')); then(say('a')) })",
    "tick-fifo": "tick(say('a')); tick(say('b'))",
    "promise-jobs-fifo": "then(say('a')); then(say('b'))",
    "microtask-shares-promise-queue": "queueMicrotask(say('a')); then(say('b'))",
    "sync-code-runs-to-completion": "tick(say('b')); say('a')()",
    "tick-before-loop": "setImmediate(say('b')); tick(say('a'))",
    "microtask-before-loop": "setTimeout(say('b')); then(say('a'))",
    "immediate-fifo": "setImmediate(say('a')); setImmediate(say('b'))",
    "drain-between-immediates": "setImmediate(() => tick(say('a'))); setImmediate(say('b'))",
    "drain-between-timers": "setTimeout(() => then(say('a'))); setTimeout(say('b')); spin()",
    "timer-same-delay-fifo": "setTimeout(say('a'), 3); setTimeout(say('b'), 3)",
    "timer-deadline-order": "setTimeout(say('a'), 1); setTimeout(say('b'), 9)",
    "due-timer-before-next-immediate": "setImmediate(say('b')); setTimeout(say('a')); spin()",
    "immediate-before-timeout-in-io": (
        "fs.stat('.', () => { setTimeout(say('b')); setImmediate(say('a')) })"
    ),
    "immediate-before-timeout-in-timer": (
        "setTimeout(() => { setTimeout(say('b')); setImmediate(say('a')) })"
    ),
    "immediate-before-new-io": (
        "fs.stat('.', () => { fs.stat('.', say('b')); setImmediate(say('a')) })"
    ),
    "fs-trip-count": "fs.readFile(__filename, say('b')); setImmediate(say('a'))",
    "before-exit-when-idle": "process.once('beforeExit', say('b')); setTimeout(say('a'))",
    "rejection-waits-for-drain": (
        "process.on('unhandledRejection', say('b')); Promise.reject(); then(say('a'))"
    ),
    "throw-in-immediate-resumes": (
        "process.on('uncaughtException', () => {});"
        "setImmediate(() => { tick(say('b')); throw 0 }); setImmediate(say('a'))"
    ),
}
# Node prints a and no more.
SURPLUS = {
    "timer-clear": "clearTimeout(setTimeout(say('b'))); say('a')()",
    "dead-loop-runs-nothing": "setTimeout(say('b')).unref(); process.on('exit', say('a'))",
    "exit-event": "process.on('exit', () => { tick(say('b')); say('a')() })",
}


def rules_broken(path, stdout):
    found = diagnose(path, "node24", stdout, 0)
    assert found.verdict == "forbidden"
    return [reason.rule for reason in found.fault.reasons if reason.rule]


@pytest.mark.parametrize("rule", SWAPPED)
def test_swapped_lines_name_the_rule(program, rule):
    assert rules_broken(program(PRELUDE + SWAPPED[rule]), ("b", "a")) == [rule]


@pytest.mark.parametrize("rule", SURPLUS)
def test_a_surplus_line_names_the_rule(program, rule):
    assert rule in rules_broken(program(PRELUDE + SURPLUS[rule]), ("a", "b"))


def test_an_early_end_names_what_keeps_node_alive(program):
    path = program(PRELUDE + "fs.stat('.', say('a'))")
    assert rules_broken(path, ()) == ["request-keeps-loop-alive"]


def test_an_unreferenced_callback_is_not_said_to_keep_node_alive(program):
    path = program(PRELUDE + "setImmediate(say('a')); setImmediate(say('b')).unref()")
    assert rules_broken(path, ("a",)) == []


def test_every_rule_that_can_be_named_exists():
    folder = Path(explain.__file__).parent
    source = "".join((folder / name).read_text() for name in ("precedence.py", "diagnosis.py"))
    named = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', source))
    assert len(named) > 30 and named <= set(load_rules())


def test_a_forbidden_output_gets_the_whole_story(loopcheck, program):
    source = """setImmediate(console.log, 'immediate');
        setTimeout(console.log, 1, 'timeout');
        for (const end = Date.now() + 5; Date.now() < end; );
        console.log('main');"""
    seen = "\ufeffmain\r\nimmediate\r\ntimeout\r\n"
    done = loopcheck("explain", program(source, "p.mjs"), "--output", "-", input=seen)
    assert done.returncode == 1
    for words in (
        'The last allowed line is number 1, "main".',
        '"timeout" from the 1 ms timeout set on line 2, in the timers phase',
        "Rule due-timer-before-next-immediate (observed)",
        "Allowed by node18, node20:",
    ):
        assert words in done.stdout


def test_the_exit_code_is_judged_only_when_it_is_given(loopcheck, program):
    arguments = ("explain", program(RACE), "--output", program("timeout\nimmediate\n", "seen"))
    legal = loopcheck(*arguments)
    assert legal.returncode == 0 and "a legal race" in legal.stdout
    assert "a millisecond boundary passes between line 1 and" in legal.stdout
    assert loopcheck(*arguments, "--exit", 3).returncode == 1


def test_each_output_of_a_target_is_judged(loopcheck, stage):
    stage.add(
        "p.cjs", plays="[ $n = 1 ] && printf 'promise\\ntick\\n' || printf 'tick\\npromise\\n'"
    )
    done = loopcheck("explain", "p.cjs", "--cmd", "./puppet {}", "--runs", 3, "--json")
    outputs = json.loads(done.stdout)["outputs"]
    assert [(one["verdict"], one["runs"]) for one in outputs] == [("allowed", 2), ("forbidden", 1)]
    assert done.returncode == 1


def test_a_crash_of_the_target_fails(loopcheck, stage):
    stage.add("p.cjs", plays="kill -SEGV $$")
    done = loopcheck("explain", "p.cjs", "--cmd", "./puppet {}", "--runs", 1)
    assert done.returncode == 1 and "died of signal 11" in done.stdout


def test_stdin_is_a_module_only_if_it_has_to_be(loopcheck):
    source = "process.nextTick(console.log, 'tick'); queueMicrotask(() => console.log('job'));"
    assert '"tick", "job"' in loopcheck("explain", input=source).stdout
    assert '"job", "tick"' in loopcheck("explain", "-", input=f"import 'fs'; {source}").stdout


def test_profiles_are_compared(loopcheck, program):
    done = loopcheck("explain", program(RACE, "race.mjs"), "--compare")
    rows = [line.split(None, 5) for line in done.stdout.splitlines() if '"' in line]
    assert rows == [
        ["no", "no", "yes", "yes", "yes", '"timeout", "immediate"'],
        ["yes", "yes", "yes", "yes", "yes", '"immediate", "timeout"'],
    ]


def test_an_order_that_needs_a_long_stall_is_replayed_on_node(loopcheck, program):
    path = program(RACE.replace("0,", "60000,"))
    replay = json.loads(loopcheck("explain", path, "--replay", 2, "--json").stdout)["replay"]
    assert replay["stdout"] == ["timeout", "immediate"]


def test_an_incomplete_set_is_not_called_certain(loopcheck, program):
    done = loopcheck("explain", program("console.log(Math.random())"))
    assert done.returncode == 3 and "at least" in done.stdout


def test_control_characters_are_spelled_out(loopcheck, program):
    done = loopcheck("explain", program(r"console.log('\x1b[31mred')", "\x1b[2J.cjs"))
    assert "\x1b" not in done.stdout and r"\x1b[31mred" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "source", "words"),
    [
        (["nowhere.cjs"], "", "neither a file nor a case"),
        ([], " ", "no program on stdin"),
        ([], "\nrequire('vm')", "stdin.cjs:2:"),
        (["--order", "3"], RACE, "there is no order 3"),
        (["--output", "-"], RACE, "cannot hold both"),
        (["--output", "absent"], RACE, "cannot read the output absent"),
    ],
)
def test_bad_input_names_its_cause(loopcheck, arguments, source, words):
    done = loopcheck("explain", *arguments, input=source)
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize(
    "pasted", ["1\n2\n\n", "\n1 \n2 \n", "    1\n    2\n", "\x1b[33m1\x1b[39m\n2\n"]
)
def test_the_marks_of_pasting_do_not_change_the_verdict(loopcheck, tmp_path, pasted):
    (tmp_path / "two.cjs").write_text("setImmediate(() => console.log(2)); console.log(1);")
    done = loopcheck("explain", "two.cjs", "--output", "-", input=pasted)
    assert (done.returncode, "Judged without" in done.stdout) == (0, True)
    swapped = pasted.replace("2", "3")
    assert loopcheck("explain", "two.cjs", "--output", "-", input=swapped).returncode == 1


def test_an_output_in_another_encoding_is_bad_input(loopcheck, tmp_path):
    (tmp_path / "accent.cjs").write_text("console.log('é')")
    (tmp_path / "seen").write_bytes("é\n".encode("cp1252"))
    done = loopcheck("explain", "accent.cjs", "--output", "seen")
    assert (done.returncode, "not UTF-8" in done.stderr) == (2, True)
