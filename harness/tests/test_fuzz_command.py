"""Whole campaigns: on Node, and on loops that are broken by editing each program."""

import json
import shlex
import signal
import subprocess

import pytest
from msgspec.structs import replace

from loopcheck import paths
from loopcheck.fuzz.bench import Bench, Sample, plain_runner
from loopcheck.fuzz.generate import generate
from loopcheck.fuzz.triage import Reduction, blame
from loopcheck.running.pool import Pool
from loopcheck.suite.cases import load_cases
from loopcheck.suite.lint import check_case
from loopcheck.suite.rules import load_rules
from loopcheck.targets.target import resolve_target

LOOPCHECK = str(paths.BUILD / "bin" / "loopcheck")
TICK_IS_MICROTASK = "s/process.nextTick(()/queueMicrotask(()/"
CLEAR_DOES_NOTHING = "s/clearImmediate(/void (/"


def broken_loop(folder, *edits, condition="true"):
    """The command of a loop that runs an edited copy of its program on the reference."""
    script = folder / "broken loop.sh"
    script.write_text(
        f'copy="${{1%/*}}/edited-${{1##*/}}"\n'
        f'if {condition}; then sed {shlex.quote(";".join(edits))} "$1" >"$copy"; '
        f'else cp "$1" "$copy"; fi\n'
        f'exec {shlex.quote(str(paths.refloop()))} "$copy"\n'
    )
    return f"sh {shlex.quote(str(script))} {{}}"


def fuzz(folder, *arguments):
    command = [LOOPCHECK, "fuzz", "--seed", "0", "--json", "-", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    return done, json.loads(done.stdout or "null")


def bench(cmd):
    pool = Pool(1)
    return Bench(plain_runner(resolve_target(None, cmd), pool), "node24", pool, 10)


def first_wrong(of):
    return next(s for s in (of.sample(generate(n), n) for n in range(100)) if s.is_wrong)


def test_steered_node_prints_nothing_forbidden(tmp_path):
    done, result = fuzz(tmp_path, "node24", "--steered", "--count", "120", "--timeout", "30")
    assert (done.returncode, result["findings"]) == (0, [])
    assert result["counts"]["allowed"] == 120
    assert result["next_seed"] == 120
    assert not (tmp_path / "findings").exists()


def test_a_finding_is_a_small_confirmed_case_that_a_baseline_can_hold(tmp_path):
    target = ["--cmd", broken_loop(tmp_path, TICK_IS_MICROTASK)]
    done, result = fuzz(tmp_path, *target, "--findings", "1", "--jobs", "1")
    (finding,) = result["findings"]
    assert (done.returncode, finding["blame"], finding["minimal"]) == (1, "target", True)
    assert finding["lines"] <= 6
    (case,) = load_cases([tmp_path / finding["path"]])
    assert list(check_case(case, load_rules())) == []
    assert "<- not allowed on node24" in case.source

    record = [
        "run",
        *target,
        "findings",
        "--runs",
        "2",
        "--baseline",
        "b.json",
        "--update-baseline",
    ]
    subprocess.run([LOOPCHECK, *record], cwd=tmp_path, check=True, capture_output=True)
    again = ["--count", str(finding["seed"] + 1), "--baseline", "b.json", "--out", "again"]
    done, result = fuzz(tmp_path, *target, *again, "--jobs", "1")
    assert [one["known_as"] for one in result["findings"]] == [finding["path"]]
    assert done.returncode == 0
    assert not (tmp_path / "again").exists()


def test_a_common_fault_does_not_hide_a_rare_one(tmp_path):
    cmd = broken_loop(tmp_path, TICK_IS_MICROTASK, CLEAR_DOES_NOTHING)
    _, result = fuzz(tmp_path, "--cmd", cmd, "--count", "100", "--no-confirm", "--jobs", "1")
    assert "clear-immediate-immediate" in [finding["cause"] for finding in result["findings"]]
    assert result["counts"]["forbidden"] > len(result["findings"])


def test_a_divergence_that_shows_in_one_run_of_three_is_shrunk(tmp_path):
    runs = shlex.quote(str(tmp_path / "runs"))
    every_third = f"echo >>{runs}; [ $(($(wc -l <{runs}) % 3)) = 0 ]"
    flaky = bench(broken_loop(tmp_path, TICK_IS_MICROTASK, condition=every_third))
    reduction = Reduction(flaky, first_wrong(flaky))
    reduction.measure()
    reduction.shrink(lambda: False)
    assert reduction.is_minimal
    assert len(reduction.best.program.statements) <= 3
    assert 1 < reduction.shown < reduction.runs


def test_the_reference_is_blamed_when_the_oracle_goes_wrong_too(tmp_path):
    broken = bench(broken_loop(tmp_path, TICK_IS_MICROTASK))
    sample: Sample = first_wrong(broken)
    assert blame(broken, sample) == "reference"
    assert (
        blame(replace(broken, runner=bench(f"{paths.refloop()} {{}}").runner), sample) == "target"
    )


def test_a_crash_is_a_finding(tmp_path):
    script = tmp_path / "crash.sh"
    script.write_text(
        f'grep -q "immediate [0-9]" "$1" && kill -ABRT $$\nexec "{paths.refloop()}" "$1"\n'
    )
    _, result = fuzz(
        tmp_path, "--cmd", f"sh {script} {{}}", "--findings", "1", "--no-confirm", "-j1"
    )
    assert [(f["cause"], f["lines"]) for f in result["findings"]] == [("crash-immediate", 1)]


def test_ctrl_c_keeps_the_findings(tmp_path):
    cmd = broken_loop(tmp_path, TICK_IS_MICROTASK)
    command = [LOOPCHECK, "fuzz", "--cmd", cmd, "--seed", "0", "--seconds", "200", "--no-confirm"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        path = process.stderr.readline().removeprefix("loopcheck: found ").strip()
        process.send_signal(signal.SIGTERM)
        printed, _ = process.communicate(timeout=60)
    assert process.returncode == 130
    assert (tmp_path / path).is_file()
    assert path in printed
    assert "Go on with --seed" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bun", "--steered"], "--steered needs a pinned Node"),
        (["reference", "--without", "threads"], "unknown feature threads"),
        (["reference", "--cmd", "node {}"], "only one of TARGET"),
        (["reference", "--baseline", "absent.json"], "cannot read absent.json"),
        (["reference", "--out", "/dev/null/findings"], "cannot write"),
        (["reference", "--profile", "node7"], "node7"),
        (["reference", "--seconds", "inf"], "not a number of seconds"),
        (["reference", "--timeout", "nan"], "not a number of seconds"),
        (["--cmd", "true {}"], "cannot run the simplest program"),
    ],
)
def test_bad_input_is_named(arguments, message, tmp_path):
    done, _ = fuzz(tmp_path, *arguments)
    assert done.returncode == 2
    assert message in done.stderr
