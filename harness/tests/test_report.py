"""`loopcheck report`: its three formats, and its page in a headless browser."""

import json
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from loopcheck import paths
from loopcheck.model import Score
from loopcheck.refloop import Allowed, AllowedSet
from loopcheck.report.claims import assess
from loopcheck.report.targets import percent
from loopcheck.suite.rules import Claim, Evidence

HOSTILE_NAME = "<img src=x onerror=alert(1)> | `a` 'b' \x1b[31m.cjs"
HOSTILE_LINE = "</script><marquee>|``` [x](y) \x1b[2J"
HOSTILE_TARGET = "../<img src=x>|&\x1b[1m"
SWAPPED = "matrix/fs-callback/timeout-then-immediate.cjs"
CASES = ("matrix/fs-callback", "textbook/timers-end-the-last-iteration.cjs", HOSTILE_NAME)
FAULTY = f"""#!/bin/sh
case "$1" in
*/{SWAPPED}) printf 'timeout\\nimmediate\\n' ;;
*onerror*) echo {shlex.quote(HOSTILE_LINE)} ;;
*) exec "{paths.refloop()}" "$1" ;;
esac
"""


def spelled(text):
    return text.replace("\x1b", r"\x1b")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Results of the reference and of a faulty loop, with their report in report/."""
    folder = tmp_path_factory.mktemp("report")
    (folder / HOSTILE_NAME).write_text(f"setImmediate(console.log, {json.dumps('<img src=x>')});")
    (folder / "faulty").write_text(FAULTY)
    (folder / "faulty").chmod(0o755)

    def loopcheck(*arguments):
        command = [paths.BUILD / "bin" / "loopcheck", *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)

    loopcheck("run", "reference", *CASES, "--runs", "1", "--json", "good.json")
    loopcheck("run", "--cmd", "./faulty {}", *CASES, "--runs", "2", "--json", "bad.json")
    result = json.loads((folder / "bad.json").read_text())
    result["target"]["name"] = HOSTILE_TARGET
    (folder / "bad.json").write_text(json.dumps(result))
    loopcheck("explain", HOSTILE_NAME, "--html", "explain.html")
    done = loopcheck("report", "good.json", "bad.json")
    assert done.returncode == 0, done.stderr
    return folder


def table_rows(markdown):
    """The text of each table row, as a Markdown reader shows it."""
    html = MarkdownIt("commonmark", {"xhtmlOut": True}).enable("table").render(markdown)
    page = ElementTree.fromstring(f"<body>{html}</body>")
    assert not page.findall(".//img") + page.findall(".//a") + page.findall(".//marquee")
    return [["".join(cell.itertext()) for cell in row] for row in page.iter("tr")]


def test_markdown_leads_with_the_matrix_and_keeps_hostile_text_as_text(folder):
    markdown = (folder / "report/report.md").read_text()
    rows, target = table_rows(markdown), spelled(HOSTILE_TARGET)
    assert "\x1b" not in markdown
    assert rows[:2] == [
        ["Scheduled in", "Reference", "reference", target],
        ["fs callback", "tick → promise → immediate → (timeout ~ fs)", "✓", "✗ timeout first"],
    ]
    assert [SWAPPED, target, "1: timeout", "immediate"] in rows
    assert [spelled(HOSTILE_NAME), target, f"1: {spelled(HOSTILE_LINE)}", "<img src=x>"] in rows
    assert "- Case textbook/timers-end-the-last-iteration.cjs" in markdown
    assert any(row[1] == "version-bound: holds on 18; fails on 20, 22, 24, 26" for row in rows)


def test_badges_stay_in_their_folder_and_are_well_formed(folder):
    badges = {path.name: path for path in (folder / "report/badges").iterdir()}
    assert set(badges) == {"reference.svg", "img-src-x-1m.svg"}
    title = ElementTree.parse(badges["img-src-x-1m.svg"]).find("{*}title").text
    passed, judged = title.split(": ")[-1].split()[0].split("/")
    assert spelled(HOSTILE_TARGET) in title and int(passed) == int(judged) - 1


def test_the_pages_in_a_browser(folder, node):
    walk = Path(__file__).parent / "browser" / "walk.cjs"
    pages = (folder / "report/report.html", folder / "explain.html")
    done = subprocess.run([node, walk, *pages], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, f"`make test` installs the browser\n{done.stderr}"
    seen = json.loads(done.stdout)
    assert (seen["errors"], seen["requests"], seen["injected"]) == ([], [], 0)

    assert seen["tally"].startswith("2 cases under 2 rules")
    assert (seen["failingOnReference"], seen["found"]) == ([], [SWAPPED])
    assert seen["filterAddress"] == "#q=fs-callback/timeout-then-imm"
    for words in ("setImmediate(", "2 of 2 runs", "immediate-before-timeout-in-io", "--cmd"):
        assert words in seen["cell"]
    assert seen["departure"] == "timeout"
    assert seen["lanes"] == [["immediate", "check"], ["timeout", "timers"]]
    assert seen["tabAfterArrow"] == "✓ reference"
    assert seen["linked"] == seen["cell"]
    assert seen["phoneWidth"] == 375 and len(set(seen["papers"])) == 2

    assert (seen["hostileName"], seen["hostileLine"]) == tuple(
        map(spelled, (HOSTILE_NAME, HOSTILE_LINE))
    )
    fences = [t.content for t in MarkdownIt().parse(seen["bugReport"]) if t.type == "fence"]
    assert f"{spelled(HOSTILE_LINE)}\n" in fences
    assert shlex.split(fences[-1].splitlines()[0])[-1] == spelled(HOSTILE_NAME)
    assert seen["explainedLanes"] == [["<img src=x>", "check"]]


def test_a_case_that_is_absent_or_edited_keeps_its_verdict_and_gets_no_false_reason(
    stage, loopcheck, tmp_path
):
    for name in ("absent.cjs", "edited.cjs"):
        stage.add(name, plays="echo promise; echo tick")
    stage.run("absent.cjs", "edited.cjs", "--runs", 1)
    (tmp_path / "absent.cjs").unlink()
    stage.add("edited.cjs", "setImmediate(console.log, 'promise'); console.log('new')")
    page = loopcheck("report", "result.json", "--html", "-").stdout
    assert page.count("Line 1 of the output is") == 2
    assert page.count("has changed since this run") == 1
    assert 'tick-before-microtask"]' not in page and "comes from the" not in page


def test_the_readme_table_is_replaced_and_nothing_else(folder, loopcheck, tmp_path):
    readme = tmp_path / "README.md"
    readme.write_text("top\n<!-- scores -->\nold\n<!-- /scores -->\nend\n")
    loopcheck("report", folder / "good.json", "--readme", readme)
    lines = readme.read_text().splitlines()
    assert lines[:2] + lines[-2:] == ["top", "<!-- scores -->", "<!-- /scores -->", "end"]
    assert "old" not in lines and lines[-3].startswith("| reference |") and "100%" in lines[-3]


def test_the_oracle_figures_are_shown(folder, loopcheck, tmp_path):
    unsound = [{"case": "x.cjs", "stdout": ["x"], "exit": 0}]
    figures = {"cases": 7, "plain_runs": 8, "steered_runs": 9, "allowed": 8, "seen": 7}
    profile = {"profile": "node24", "node": "24.1.0", "libuv": "1.2.3", "unsound": unsound}
    oracle = {"format": 1, "live": False, "profiles": [profile | figures]}
    (tmp_path / "oracle.json").write_text(json.dumps(oracle))
    loopcheck("report", folder / "good.json", "--oracle", "oracle.json")
    rows = table_rows((tmp_path / "report/report.md").read_text())
    assert rows[-1] == ["24.1.0", "1.2.3", "7", "8", "9", "1", "87.5% (7/8)"]
    assert "✗ 1 outside" in (tmp_path / "report/report.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["broken.json"], "is damaged or is not a result file"),
        (["--readme", "broken.json"], "needs the lines <!-- scores -->"),
        (["--html", "good.json"], "would be overwritten"),
    ],
)
def test_bad_input_writes_nothing(folder, loopcheck, tmp_path, arguments, words):
    (tmp_path / "good.json").write_bytes((folder / "good.json").read_bytes())
    (tmp_path / "broken.json").write_text("{")
    done = loopcheck("report", "good.json", "--out", "out", *arguments)
    assert done.returncode == 2 and words in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("old", "new", "native", "verdict"),
    [
        (["ab"], ["ab"], None, "holds"),
        (["ab"], ["ab"], "fails", "fails"),
        (["ba"], ["b"], None, "fails"),
        (["ab", "ba"], ["ba", "ab"], None, "racy"),
        (["ab"], ["ab", "ba"], None, "version-bound"),
        ([], [], None, "undecided"),
    ],
)
def test_a_claim_takes_its_verdict_from_the_allowed_sets(old, new, native, verdict):
    def allowed(outputs):
        outcomes = tuple(Allowed(tuple(output), 0, 0, "0") for output in outputs)
        return AllowedSet(complete=bool(outputs), outcomes=outcomes)

    claim = Claim("", "", (Evidence("x", before=("a", "b")),), native_verdict=native)
    sets = {"x": {"old": allowed(old), "new": allowed(new)}}
    assert assess("", claim, sets, ["old", "new"]).verdict == verdict


def test_only_a_full_score_is_a_hundred_percent():
    assert [percent(Score(n, 10000)) for n in (10000, 9999)] == ["100%", "99.9%"]
