"""refloop's commands, as a user calls them."""

import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from side_by_side import BUILD, REFLOOP

RACE = "setTimeout(() => console.log('timeout'), 0); setImmediate(() => console.log('immediate'));"


@pytest.fixture
def refloop(tmp_path):
    def call(source, *arguments, name="program.cjs", stdin=b""):
        path = tmp_path / name
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return subprocess.run([REFLOOP, *arguments, path], input=stdin, capture_output=True)

    return call


@pytest.fixture
def explore(refloop):
    return lambda source, **more: json.loads(refloop(source, "explore", "--json", **more).stdout)


def orders(answer):
    return sorted(" ".join(outcome["stdout"]) for outcome in answer["outcomes"])


def test_timeout_and_immediate_race_in_a_main_script(explore):
    assert orders(explore(RACE)) == ["immediate timeout", "timeout immediate"]


def test_they_do_not_race_inside_read_file(explore):
    body = RACE + "process.nextTick(() => console.log('tick'));"
    answer = explore(f"require('fs').readFile(__filename, () => {{ {body} }})")
    assert orders(answer) == ["tick immediate timeout"]


def test_a_pause_between_the_calls_can_reverse_the_delays(explore):
    source = "for (const ms of [3, 2, 1]) setTimeout(console.log, ms, ms);"
    source += "setImmediate(console.log, 'i')"
    assert {"i 1 2 3", "3 2 1 i", "3 i 2 1", "2 3 i 1"} <= set(orders(explore(source)))


@pytest.mark.parametrize(
    ("printed", "complete"),
    [
        ("elapsed >= 49", True),
        ("elapsed >= 50", False),
        ("elapsed < 100", False),
        ("elapsed", False),
    ],
)
def test_output_that_depends_on_the_clock_is_incomplete(explore, printed, complete):
    answer = explore(
        "const start = Date.now();"
        f"setTimeout(() => {{ const elapsed = Date.now() - start; console.log({printed}) }}, 50)"
    )
    assert answer["complete"] is complete
    assert answer["reasons"] == ([] if complete else ["the output depends on the clock"])


@pytest.mark.parametrize(
    ("clock", "wait", "count"),
    [("Date", 5, 2), ("Date", 6, 1), ("performance", 4.5, 2), ("performance", 5, 1)],
)
def test_a_busy_wait_guarantees_only_what_its_clock_does(explore, clock, wait, count):
    answer = explore(
        "setTimeout(console.log, 5, 'timeout'); setImmediate(console.log, 'immediate');"
        f"const end = {clock}.now() + {wait}; while ({clock}.now() < end);"
    )
    assert (len(answer["outcomes"]), answer["complete"]) == (count, True)


@pytest.mark.parametrize(
    ("waits", "count"),
    [
        ("wait(Date, 3); wait(Date, 3);", 1),
        ("wait(performance, 2); wait(performance, 3);", 1),
        ("wait(Date, 2); wait(performance, 3);", 2),
        ("wait(Date, 3); wait(performance, 3);", 1),
        ("for (let i = 0; i < 9; i++) wait(performance, 0.5);", 2),
    ],
)
def test_waits_in_a_row_guarantee_no_more_than_their_sum(explore, waits, count):
    answer = explore(
        "function wait(clock, ms) { const end = clock.now() + ms; while (clock.now() < end); }"
        f"setTimeout(console.log, 5, 'timeout'); setImmediate(console.log, 'immediate'); {waits}"
    )
    assert (len(answer["outcomes"]), answer["complete"]) == (count, True)


@pytest.mark.parametrize(("between", "complete"), [("", True), ("Date.now();", False)])
def test_a_wait_from_an_earlier_read_must_have_only_one_to_choose(explore, between, complete):
    answer = explore(
        f"const start = Date.now(); setTimeout(() => {{}}); {between} {RACE}"
        "while (Date.now() - start < 10);"
    )
    assert (len(answer["outcomes"]) == 2 and answer["complete"]) is complete


@pytest.mark.parametrize(("delay", "kept", "count"), [(3000, 0, 1), (4000, 0, 2), (1, 300_000, 2)])
def test_a_timer_of_v8_needs_a_long_wait_or_a_large_heap(explore, delay, kept, count):
    last = "setImmediate(() => setImmediate(console.log, 'unreferenced').unref())"
    heap = f"const kept = Array.from({{ length: {kept} }}, (_, index) => index);"
    result = explore(f"{heap} setTimeout(() => setTimeout(() => {last}, {delay}), {delay});")
    assert result["complete"]
    assert len(result["outcomes"]) == count


def test_a_counted_loop_of_clock_reads_is_not_taken_for_a_wait(explore):
    assert not explore(RACE + "for (let i = 0; i < 500; i++) Date.now();")["complete"]


@pytest.mark.parametrize(
    ("output", "arguments", "code"),
    [
        (b"timeout\nimmediate\n", [], 0),
        (b"\xef\xbb\xbftimeout\r\nimmediate", [], 0),
        (b"timeout\n", [], 1),
        (b"timeout\n\xff\n", [], 1),
        (b"timeout\nimmediate\n", ["--exit", "1"], 1),
        (b"timeout\nimmediate\n", ["--exit", "any"], 0),
        ("timeout\nimmediate\n".encode("utf-16"), [], 2),
    ],
)
def test_judge(refloop, output, arguments, code):
    assert refloop(RACE, "judge", *arguments, stdin=output).returncode == code


def test_an_incomplete_set_accepts_but_never_condemns(refloop):
    source = "const start = Date.now(); setTimeout(() => console.log(Date.now() - start), 50)"
    assert refloop(source, "judge", stdin=b"49\n").returncode == 0
    assert refloop(source, "judge", stdin=b"57\n").returncode == 3


@pytest.mark.parametrize("name", ["plain.cjs", "with späce.mjs", "undeclared.js"])
def test_a_file_as_an_editor_saves_it(explore, name):
    saved = "\ufeff#!/usr/bin/env node\r\n" + RACE.replace("; ", ";\r\n")
    assert orders(explore(saved, name=name)) == orders(explore(RACE))


def test_a_dropped_timer_object_keeps_what_the_program_put_on_it(refloop):
    source = """
      setTimeout(function () { console.log(this.mark) }, 1).mark = 'kept';
      setTimeout(function () { console.log(this.mark) }, 1);
      const held = setTimeout(function () { console.log(this === held) }, 1);"""
    assert refloop(source).stdout == b"kept\nundefined\ntrue\n"


@pytest.mark.parametrize("command", [[], ["explore"], ["judge"]])
@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\nlet a = ;", "program.mjs:2: SyntaxError"),
        ("\nimport './gone.mjs';", "program.mjs:2: cannot find the module './gone.mjs'"),
        ("\nimport 'node:child_process';", "program.mjs:2: the module 'node:child_process' is not"),
        ("await 0;\ntry { fetch('x') } catch {}", "program.mjs:2: fetch is not modelled"),
        (b"\x7fELF\x02\x01\x00\xff", "program.mjs:1: SyntaxError"),
        ("1".encode("utf-16"), "UTF-16"),
        pytest.param(" " * (17 << 20), "over 16 MiB", id="huge"),
    ],
)
def test_bad_input_is_named(refloop, command, source, message):
    result = refloop(source, *command, name="program.mjs")
    assert result.returncode == 2
    assert message in result.stderr.decode()


def test_a_missing_file_is_named(tmp_path):
    result = subprocess.run([REFLOOP, tmp_path / "gone.cjs"], capture_output=True, text=True)
    assert result.returncode == 2
    assert "gone.cjs: No such file" in result.stderr


def test_an_empty_file_prints_nothing(explore):
    assert orders(explore("")) == [""]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("for (;;);", "did not end"),
        ("(function again() { process.nextTick(again) })()", "did not end"),
        ("setInterval(() => {}, 5)", "did not end"),
        ("require('net').createServer().listen(0, '127.0.0.1')", "waits for ever"),
        ("function dive() { dive() } try { dive() } catch {}", "stack overflowed"),
        ("for (const kept = []; ; ) kept.push(new ArrayBuffer(1 << 24))", "256 MiB"),
        ("for (;;) process.stdout.write('x'.repeat(9999))", "16 MiB"),
        ("for (let i = 0; i < 2000; i++) setTimeout(() => {})", "1000 timers"),
        ("console.log(Math.random() < 2)", "Math.random()"),
    ],
)
def test_a_limit_makes_the_answer_undecided(refloop, source, reason):
    result = refloop(source, "judge", "--max-seconds", "600", stdin=b"x\n")
    assert result.returncode == 3
    assert reason in result.stdout.decode()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("function dive() { dive() } try { dive() } catch {}", "stack overflowed"),
        ("new ArrayBuffer(2 ** 31 - 1)", "out of memory"),
    ],
)
def test_a_limit_ends_a_real_run(refloop, source, message):
    result = refloop(source)
    assert result.returncode == 2
    assert message in result.stderr.decode()


def test_the_stack_is_as_deep_as_that_of_node(refloop):
    assert refloop("const f = (n) => n && 1 + f(n - 1); console.log(f(11000))").stdout == b"11000\n"


@pytest.mark.parametrize("command", ["", "explore"])
@pytest.mark.parametrize(("redirect", "message"), [(">&-", "closed"), (">/dev/full", "No space")])
def test_a_stdout_that_takes_nothing(tmp_path, command, redirect, message):
    (tmp_path / "race.cjs").write_text(RACE)
    shell = ["sh", "-c", f'"$0" {command} race.cjs {redirect}', REFLOOP]
    result = subprocess.run(shell, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 2
    assert message in result.stderr


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(schedule=st.text("0012z():-9 é", max_size=12))
def test_any_schedule_is_replayed_or_rejected(tmp_path_factory, schedule):
    path = tmp_path_factory.getbasetemp() / "race.cjs"
    path.write_text(RACE)
    command = [BUILD / "asan/bin/refloop", "trace", f"--schedule={schedule}", path]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        assert sorted(json.loads(result.stdout)["stdout"]) == ["immediate", "timeout"]
    else:
        assert result.returncode == 2, result.stderr
        assert "is not a schedule" in result.stderr
