"""Files, dns and crypto in refloop: Node's results, every result of a race, and no side effects."""

import os
import subprocess
from pathlib import Path

import pytest
from side_by_side import NODE, REFLOOP, explore_each, lines_of

PROGRAMS = Path(__file__).parent / "programs"
PRELUDE = """
const fs = require('fs');
const ignore = () => {};
const show = (error, value) => console.log(error ? error.code : `[${value}]`);
"""


@pytest.fixture(autouse=True)
def disk(tmp_path, monkeypatch):
    folder = tmp_path / "cwd"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def explore(tmp_path):
    def explore_one(source, profile="node24"):
        return explore_each([PRELUDE + source], tmp_path, profile)[PRELUDE + source]

    return explore_one


def printed(result):
    assert result["complete"], result["reasons"]
    return {" ".join(outcome["stdout"]) for outcome in result["outcomes"]}


def test_every_function_answers_as_in_node(explore):
    tour = PROGRAMS / "fs_tour.cjs"
    expected = lines_of(NODE, tour)
    assert lines_of(REFLOOP, tour) == expected
    assert printed(explore(f"require({str(tour)!r})")) == {" ".join(expected)}


def test_promises_settle_at_the_same_hop_as_in_node():
    def run(*command, given=None):
        environment = {"PATH": os.environ["PATH"], "UV_THREADPOOL_SIZE": "1"}
        return subprocess.run(
            [*command, PROGRAMS / "fs_hops.cjs"],
            input=given,
            env=environment,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    seen = run(NODE).stdout
    assert len(seen.splitlines()) == 13
    assert run(REFLOOP, "judge", given=seen).returncode == 0
    assert run(REFLOOP, "judge", given="stat gives 2\n" + seen.split("\n", 1)[1]).returncode == 1


def test_exploring_leaves_the_disk_untouched(explore, disk):
    for name in ("changed", "removed"):
        (disk / name).write_text(name)

    def state():
        return disk.stat().st_mtime_ns, {path.name: path.read_text() for path in disk.iterdir()}

    before = state()
    source = """
        fs.writeFile('new', 'text', ignore);
        fs.promises.appendFile('changed', '!');
        fs.unlinkSync('removed');
        process.on('exit', () => show(null, fs.readdirSync('.').map((f) => fs.readFileSync(f))));
    """
    assert printed(explore(source)) == {"[changed!,text]"}
    assert state() == before


RACES = {
    "fs.writeFile('f', 'text', ignore); fs.readFile('f', show);": {"ENOENT", "[]", "[text]"},
    "fs.writeFile('f', 'text', ignore); show(null, fs.readdirSync('.'));": {"[]", "[f]"},
    "fs.writeFileSync('f', 'a'); fs.readFile('f', show); fs.unlinkSync('f');": {"ENOENT", "[a]"},
    "fs.writeFileSync('f', 'a'); fs.unlink('f', ignore); fs.access('./f', show);": {
        "ENOENT",
        "[undefined]",
    },
    """
    fs.writeFile('f', 'aaa', ignore);
    fs.writeFile('f', 'b', ignore);
    process.on('exit', () => show(null, fs.readFileSync('f')));
    """: {"[aaa]", "[b]", "[baa]"},
    """
    fs.writeFileSync('f', 'a');
    const fd = fs.openSync('f');
    fs.read(fd, show);
    fs.close(fd);
    """: {"EBADF", "[1]"},
}


@pytest.mark.parametrize("profile", ["node24", "node26"])
@pytest.mark.parametrize("source", RACES)
def test_a_race_gives_every_result(explore, source, profile):
    assert printed(explore(source, profile)) == RACES[source]


def test_older_nodes_stop_reading_a_growing_file_sooner(explore):
    sync = """
        fs.writeFileSync('f', 'aa');
        fs.write(fs.openSync('f', 'r+'), 'bbbb', ignore);
        show(null, fs.readFileSync('f', 'utf8'));
    """
    assert printed(explore(sync, "node18")) == {"[aa]", "[bb]", "[bbbb]"}
    assert printed(explore(sync, "node20")) == {"[aa]", "[aabb]", "[bbbb]"}
    promised = """
        fs.writeFileSync('f', '');
        fs.promises.readFile('f').then((bytes) => show(null, bytes));
        fs.writeFile('f', 'a', { flag: 'r+' }, () => fs.writeFileSync('f', 'bb', { flag: 'r+' }));
    """
    assert printed(explore(promised, "node20")) == {"[]", "[a]", "[b]", "[bb]"}
    assert printed(explore(promised, "node22")) == {"[]", "[a]", "[ab]", "[b]", "[bb]"}


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("console.log(fs.statSync('.').mtimeMs)", "mtimeMs"),
        ("console.log(fs.statSync('.').mtime < fs.statSync('..').mtime)", "mtimeMs"),
        ("console.log(fs.openSync(__filename))", "descriptor"),
        ("require('dns').lookup('localhost', show)", "localhost"),
        ("console.log(require('crypto').randomBytes(1)[0] < 9)", "random"),
        (
            "const b = Buffer.alloc(1); fs.read(fs.openSync(__filename), b, ignore); show(0, b[0])",
            "still filling",
        ),
        ("const b = Buffer.from('a'); fs.writeFile('f', b, ignore); b.fill('b');", "changed"),
    ],
)
def test_printing_what_cannot_be_known_is_incomplete(explore, source, reason):
    result = explore(source)
    assert not result["complete"]
    assert reason in " ".join(result["reasons"])


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("fs.mkdirSync('d')", "fs.mkdirSync"),
        ("fs.promises.rm('d')", "fs.promises.rm"),
        ("fs.promises.readdir('.', { recursive: true }).catch(ignore)", "recursive"),
        ("fs.promises.open(__filename).then((handle) => handle.sync())", "FileHandle.sync"),
        ("fs.writeFile('m.cjs', '', ignore); require(`${process.cwd()}/m.cjs`)", "has written"),
        ("fs.write(1, 'text', ignore)", "descriptor 1"),
        ("fs.writeFileSync('/dev/stdout', 'text')", "/dev"),
        ("fs.writeSync(fs.openSync('f', 'w'), 'far', 2 ** 40)", "16 MiB"),
        ("require('dns').lookup('name.invalid', ignore)", "other than localhost"),
        ("require('crypto').pbkdf2Sync('a', 'b', 1, 8, 'sha1').toString('hex')", "pbkdf2"),
    ],
)
def test_the_rest_is_refused_by_name(explore, source, name):
    error = explore(source)["error"]
    assert error["kind"] == "refusal"
    assert name in error["message"]
