"""The mutants still apply, and the tool tells a caught one from a survivor."""

import subprocess
import sys

import pytest

from loopcheck import paths
from loopcheck.errors import LoopcheckError
from loopcheck.running.session import RunOptions, run_cases
from loopcheck.suite.cases import load_cases
from mutants.building import build
from mutants.catalogue import REFERENCE, Edit, Mutant, load_mutants, mutated_source
from mutants.hunting import catches

TICK_CASES = ["ticks/run-in-queue-order.cjs"]


def run_tool(*arguments):
    command = [sys.executable, "-m", "mutants", *arguments]
    return subprocess.run(command, cwd=paths.ROOT / "harness", capture_output=True, text=True)


def test_every_mutant_changes_its_source_and_names_a_rule_that_has_cases():
    rules = {case.rule for case in load_cases()}
    for name, mutant in load_mutants().items():
        assert mutated_source(name, mutant) != (REFERENCE / mutant.file).read_text(), name
        assert mutant.rule in rules, name


def test_white_space_does_not_matter():
    edit = Edit("intrl_next_tick (\n rl_loop*loop", "MARK")
    assert "MARK, rl_callback" in mutated_source("m", Mutant("", "", "loop/drain.c", (edit,)))


@pytest.mark.parametrize("old", ["text that is not there", "return"])
def test_an_edit_needs_exactly_one_match(old):
    with pytest.raises(LoopcheckError, match=r"mutant m needs updating: reference/loop/drain\.c"):
        mutated_source("m", Mutant("", "", "loop/drain.c", (Edit(old, ""),)))


def test_a_name_cannot_be_used_twice(tmp_path):
    for file in ("a.toml", "b.toml"):
        (tmp_path / file).write_text('[twin]\nfault = ""\nrule = ""\n')
    with pytest.raises(LoopcheckError, match="already a mutant named twin"):
        load_mutants(tmp_path)


def test_a_mutant_of_each_kind_is_caught():
    done = run_tool("ticks-newest-first", "warning-at-once", "finally-takes-one-hop")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "diverge  ticks/run-in-queue-order.cjs" in done.stdout
    assert done.stdout.endswith("3 of 3 mutants caught\n")


def test_a_loop_that_only_oversleeps_is_caught_as_late():
    mutant = load_mutants()["coarse-alarm"]
    cases = [case for case in load_cases() if case.rule == mutant.rule]
    caught = catches(build({"coarse-alarm": mutant})["coarse-alarm"], cases)
    assert {result.verdict for result in caught} == {"late"}


def test_neither_a_harmless_change_nor_a_refusal_is_caught():
    refusing = (
        "const { log } = console;"
        "console.log = (line) => (line === 'first' ? process.cpuUsage() : log(line));"
    )
    preludes = {"test-harmless": "void 0;", "test-refusing": refusing}
    targets = build({name: Mutant("", "", prelude=code) for name, code in preludes.items()})
    cases = load_cases(TICK_CASES)
    verdicts = [run_cases(t, cases, RunOptions()).results[0].verdict for t in targets.values()]
    assert verdicts == ["pass", "diverge"]
    assert [catches(target, cases) for target in targets.values()] == [[], []]


def test_an_unknown_name_is_bad_input():
    done = run_tool("no-such-mutant")
    assert done.returncode == 2
    assert "no mutant is named no-such-mutant" in done.stderr
