from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loopcheck import refloop
from loopcheck.suite.cases import load_case, load_cases
from loopcheck.suite.features import detect_features
from loopcheck.suite.header import Header, format_header, parse_header, with_features
from loopcheck.suite.matrix import case_name, cell_text, matrix_cells
from loopcheck.suite.scoring import is_scored

WORD = st.from_regex(r"[a-z][a-z-]{0,8}", fullmatch=True)
WORDS = st.lists(WORD, max_size=4).map(tuple)
PIECE = st.sampled_from(["//", "rule:", "features:", "\n", " ", "#!", "\\"]) | st.text(max_size=3)


@given(st.builds(Header, WORDS.map(" ".join), WORD, WORDS), st.text(), WORDS)
def test_a_header_survives_writing_and_fixing(header, code, features):
    source = format_header(header) + code
    assert parse_header(source) == header
    fixed = with_features(source, features)
    assert fixed == format_header(Header(header.summary, header.rule, features)) + code


@given(st.lists(PIECE).map("".join))
def test_any_text_parses_and_code_ends_the_header(text):
    assert "\n" not in parse_header(text).summary
    assert parse_header(f"code();\n{text}") == Header("", None, None)


def test_bom_crlf_and_shebang_change_nothing(tmp_path):
    text = "\ufeff#!/usr/bin/env node\r\n// One\r\n// two.\r\n// rule: r\r\n// features: fs\r\n"
    (tmp_path / "x.cjs").write_bytes(text.encode())
    case = load_case(tmp_path / "x.cjs", {})
    assert (case.summary, case.rule, case.features) == ("One two.", "r", ("fs",))


@pytest.mark.parametrize(
    ("name", "source", "features"),
    [
        ("x.cjs", "console.log('setTimeout'); // nextTick", ""),
        ("x.cjs", "require('fs/promises'); console.log(`at ${Date.now()}`);", "date fs-promises"),
        ("x.mjs", "async function f() { await 0; }", "promise esm"),
        ("x.mjs", "try { await 0; } catch {}", "promise esm top-level-await"),
    ],
)
def test_features_come_from_code_alone(name, source, features):
    assert detect_features(Path(name), source) == tuple(features.split())


def test_lint_finds_faults_and_fixes_features(loopcheck, tmp_path):
    code = "process.nextTick(() => console.log('tick'));\n"
    (tmp_path / "good.cjs").write_text(f"// Ticks run.\n// rule: tick-fifo\n{code}")
    (tmp_path / "copy.cjs").write_text(f"// Again\n// rule: nope\n// features: warp\n{code}")
    done = loopcheck("lint", ".")
    assert done.returncode == 1
    for complaint in ("full stop", "nope is not in", "unknown features: warp", "same code"):
        assert complaint in done.stdout
    assert loopcheck("lint", "--fix", "good.cjs").returncode == 0
    assert "// features: next-tick\n" in (tmp_path / "good.cjs").read_text()


@pytest.mark.parametrize(
    ("rest", "scored"),
    [
        ("setImmediate(() => console.log('b'));", False),
        ("process.nextTick(() => console.log('b'));", True),
        ("setTimeout(() => console.log('b'), 200);", True),
        ("setImmediate(() => console.log('b')); if (false) console.log('never');", True),
    ],
)
def test_only_a_case_that_can_be_failed_is_scored(tmp_path, rest, scored):
    path = tmp_path / "x.cjs"
    path.write_text(f"setTimeout(() => console.log('a'), 0); {rest}")
    assert is_scored(load_case(path, {}), refloop.explore([path])[0]) == scored


def test_the_matrix_of_allowed_sets():
    cases = load_cases(["matrix/cjs-main", "matrix/microtask", "matrix/fs-callback"])
    sets = refloop.explore([case.path for case in cases])
    cells = matrix_cells(
        {c.name: [o.stdout for o in s.outcomes] for c, s in zip(cases, sets, strict=True)}
    )
    assert len(cells) == 30
    assert cell_text(cells["cjs-main", "immediate", "timeout"]) == "either"
    assert cell_text(cells["fs-callback", "immediate", "timeout"]) == "always immediate first"
    assert cell_text(cells["microtask", "tick", "promise"]) == "always promise first"

    key = ("cjs-main", "immediate", "timeout")
    assert not cells[key].allows(matrix_cells({case_name(*key): [["timeout"]]})[key])
