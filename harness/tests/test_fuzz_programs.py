"""The generator, the renderer, the shrinker and the grouping, with no target."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from loopcheck import refloop
from loopcheck.fuzz.bench import Bench, plain_runner
from loopcheck.fuzz.causes import cause_of, contains, suspected_rule, without
from loopcheck.fuzz.form import load_forms
from loopcheck.fuzz.generate import features_of, generate
from loopcheck.fuzz.program import MAIN, Block, Program, Statement
from loopcheck.fuzz.render import render, write
from loopcheck.fuzz.shrink import shrink
from loopcheck.running.pool import Pool
from loopcheck.suite.features import detect_features, load_features
from loopcheck.suite.rules import load_rules
from loopcheck.targets.target import resolve_target


def program(*rows, esm=False):
    """A row is (kind, the number of the row that holds it, the number of its subject)."""
    statements = []
    for number, (kind, holder, *subject) in enumerate(rows, 1):
        choices = (0,) * len(load_forms()[kind].alternatives)
        statements.append(Statement(number, kind, Block(holder, 0), choices, *subject))
    return Program(esm, tuple(statements))


def source(of):
    return next(iter(render(of, "p").values()))


@pytest.fixture(scope="module")
def programs():
    return [generate(seed) for seed in range(2500)]


def test_a_seed_gives_the_same_program_in_another_process(programs):
    script = (
        "from loopcheck.fuzz.generate import generate, render\n"
        "for seed in range(60): print(render(generate(seed), 'p'))"
    )
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert done.stdout.splitlines() == [str(render(one, "p")) for one in programs[:60]]


def test_every_form_is_generated(programs):
    assert {s.kind for one in programs for s in one.statements} == set(load_forms())


def test_the_forms_cover_every_feature():
    used = {feature for kind in load_forms() for feature in features_of(kind)}
    assert set(load_features()) - used == {"esm", "top-level-await"}


def test_forms_and_guesses_name_what_exists(programs):
    forms, rules = load_forms(), load_rules()
    assert {form.rule for form in forms.values()} <= set(rules)
    assert {suspected_rule(one) for one in programs} <= set(rules)
    assert {kind for form in forms.values() for kind in (*form.wants, form.like) if kind} <= set(
        forms
    )


@pytest.mark.parametrize(
    "missing",
    [{"esm", "net", "date", "timer-ref"}, {"top-level-await", "immediate", "promise", "fs"}],
)
def test_missing_features_are_never_used(missing, tmp_path):
    for seed in range(150):
        path = write(render(generate(seed, missing), f"p{seed}"), tmp_path)
        assert not missing.intersection(detect_features(path, path.read_text())), seed


def test_small_programs_end_under_every_schedule(programs, tmp_path):
    small = [one for one in programs if len(one.statements) <= 6]
    paths = [write(render(one, f"p{n}"), tmp_path) for n, one in enumerate(small[:150])]
    # A few have very many orders. A budget of states, unlike one of time, always cuts the same.
    sets = refloop.explore(paths, options=["--max-states", "2000", "--max-seconds", "600"])
    decided = [s for s in sets if "--max-states" not in " ".join(s.reasons)]
    assert len(decided) >= 140
    assert [(s.file, s.error, s.reasons) for s in decided if not s.complete] == []


def test_a_handle_out_of_scope_is_kept_in_a_global():
    assert source(program(("tick", 0), ("timeout", 1), ("refresh", 0, 2))) == (
        "let lastTimer2;\n"
        "process.nextTick(() => {\n"
        "  console.log('tick 1');\n"
        "  lastTimer2 = setTimeout(() => console.log('timeout 2'));\n"
        "});\n"
        "if (lastTimer2) lastTimer2.refresh();\n"
    )


@pytest.mark.parametrize(
    "rows",
    [
        [("timeout", 0), ("tick", 1), ("refresh", 2, 1)],
        [("every-before-exit", 0), ("immediate", 1)],
        [("rejection-listener", 0), ("reject", 1), ("reject", 0)],
        [("exception-listener", 0), ("immediate", 1), ("throw", 2), ("throw", 0)],
        [("emitter", 0), ("listener", 0, 1), ("emit", 2, 1), ("emit", 0, 1)],
    ],
)
def test_a_callback_that_provokes_itself_still_ends(rows, tmp_path):
    (allowed,) = refloop.explore([write(render(program(*rows), "p"), tmp_path)])
    assert allowed.complete
    assert max(len(outcome.stdout) for outcome in allowed.outcomes) <= 4


def test_nodes_own_hang_is_not_a_valid_program():
    rows = [("exception-listener", 0), ("immediate", 0), ("immediate", 0), ("tick", 2)]
    assert not program(*rows, ("clear-immediate", 4, 3), ("throw", 4)).is_valid
    assert program(*rows, ("clear-immediate", 2, 3), ("throw", 4)).is_valid


def test_an_undone_exit_may_not_leave_a_socket_open():
    rows = [("exception-listener", 0), ("exit-listener", 0), ("throw", 2)]
    assert program(*rows, ("exit", 0)).is_valid
    endless = program(*rows, ("closed-server", 0), ("exit", 0))
    assert not endless.is_valid
    node_too = Bench(plain_runner(resolve_target("reference"), Pool(1)), "node24", Pool(1), 1)
    assert node_too.sample(endless, 0).seen.verdict == "undecided"


def test_shrinking_keeps_only_what_is_needed(programs):
    pattern = program(("immediate", 0), ("tick", 1))
    large = [one for one in programs if len(one.statements) > 15 and contains(one, pattern)]
    assert len(large) >= 20

    def diverges(candidate):
        assert candidate.is_valid
        return contains(candidate, pattern)

    assert {source(shrink(one, diverges)) for one in large[:20]} == {
        "setImmediate(() => {\n  process.nextTick(() => console.log('tick 2'));\n});\n"
    }


def test_shrinking_prefers_plainer_forms():
    fancy = program(("promise-file", 0), esm=True)
    plain = shrink(fancy, lambda candidate: "node:fs" in source(candidate))
    assert cause_of(plain, "diverge") == "stat"
    assert cause_of(plain, "timeout") == "hang-stat"


def test_cutting_out_a_known_cause_leaves_the_rest():
    known = program(("immediate", 0), ("tick", 1))
    mixed = program(("immediate", 0), ("tick", 1), ("timeout", 0), ("refresh", 3, 3))
    rest = without(mixed, [known])
    assert [s.kind for s in rest.below(MAIN)] == ["immediate", "timeout", "refresh"]


def test_an_es_module_imports_its_parts_from_support():
    sources = render(program(("module", 0), ("await", 1), esm=True), "p")
    assert sources["p.mjs"] == "import './support/p-1.mjs';\n"
    assert "await null;" in sources[str(Path("support/p-1.mjs"))]
