"""`refloop adapt` against scripted adapters, under the sanitizers."""

import re
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from loopcheck import paths

REFLOOP = paths.BUILD / "asan" / "bin" / "refloop"
HELLO = "hello 1 tick timeout interval immediate job rejection ref refresh"
SANITIZERS = {"ASAN_OPTIONS": "abort_on_error=1", "UBSAN_OPTIONS": "abort_on_error=1"}

# Sends its arguments in turn and `ok` to each request. A number picks among the ids that may run.
PLAYER = """
import os, sys
runnable, intervals = [], set()
for move in sys.argv[1:]:
    if move.isdigit() and runnable:
        key = runnable[int(move) % len(runnable)]
        move = "run " + key
        if key not in intervals:
            runnable.remove(key)
    elif move.isdigit():
        move = "microtasks"
    while True:
        os.write(1, os.fsencode(move) + b"\\n")
        word, key, *_ = sys.stdin.readline().split() + ["", ""]
        if word == "":
            os._exit(0)
        if word == "interval":
            intervals.add(key)
        if word == "cancel" and key in runnable:
            runnable.remove(key)
        if key and word not in ("cancel", "ref", "unref") and key not in runnable:
            runnable.append(key)
        if word in ("ready", "returned", "threw", "unheard"):
            break
        move = "ok"
"""


def adapt(folder, source, *command, name="program.cjs"):
    (folder / name).write_text(source)
    return subprocess.run(
        [REFLOOP, "adapt", "--log", name, "--", *command],
        cwd=folder,
        env=SANITIZERS,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=60,
    )


def play(folder, source, *moves, **options):
    return adapt(folder, source, sys.executable, "-IS", "-c", PLAYER, *moves, **options)


def feed(folder, source, data):
    """The adapter is a file's bytes, sent without regard to the answers."""
    (folder / "lines").write_bytes(data)
    return adapt(folder, source, "cat", "lines")


def heard(done):
    return re.findall(r"^refloop> (.*)", done.stderr, re.MULTILINE)


def complaint(done):
    assert done.returncode == 2, done.stderr
    return done.stderr.splitlines()[-1]


ONE_OF_EACH = """
process.on('uncaughtException', () => console.log('exception'));
process.on('unhandledRejection', () => console.log('rejection'));
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', () => console.log('exit'));
process.nextTick(() => console.log('tick'));
setTimeout(() => console.log('timeout'), 3600000);
setImmediate(() => console.log('immediate'));
require('fs').stat('.', () => console.log('job'));
Promise.reject(new Error());
queueMicrotask(() => console.log('microtask'));
throw new Error();
"""
COMMAND_THAT_PRINTS = {
    "tick": "run 1",
    "timeout": "run 2",
    "immediate": "run 3",
    "job": "run 4",
    "rejection": "run 5",
    "exception": "run 6",
    "microtask": "microtasks",
    "beforeExit": "before-exit",
    "exit": "exit",
}


@settings(max_examples=15)
@given(st.lists(st.sampled_from(list(COMMAND_THAT_PRINTS)), unique=True))
@example(list(COMMAND_THAT_PRINTS))
@example(list(COMMAND_THAT_PRINTS)[::-1])
def test_the_adapter_alone_decides_what_runs_and_when(tmp_path_factory, lines):
    commands = [COMMAND_THAT_PRINTS[line] for line in lines]
    done = play(tmp_path_factory.mktemp("order"), ONE_OF_EACH, HELLO, "main", *commands, "end")
    assert (done.stdout.split(), done.returncode) == (lines, 0)


def test_requests_are_as_documented(tmp_path):
    source = """
        const f = () => {};
        for (const delay of [undefined, 1.5, -1, 1e21, 'x', Infinity]) setTimeout(f, delay);
        clearInterval(setInterval(f, 5).unref().unref().ref().refresh());
        clearImmediate(setImmediate(f).unref());
        Promise.reject(1).catch(f);
        require('dns').lookup('localhost', f);
    """
    sent = heard(play(tmp_path, source, HELLO, "main", "end"))
    # The ticks are those of the warnings about odd delays.
    assert [line for line in sent if not line.startswith("tick")] == [
        "ready",
        *("timeout 1 1", "timeout 2 1.5", "timeout 4 -1", "timeout 6 1e+21", "timeout 8 NaN"),
        *("timeout 10 Infinity", "interval 11 5", "unref 11", "ref 11", "refresh 11", "cancel 11"),
        *("immediate 12", "unref 12", "cancel 12", "rejection 13", "cancel 13", "job 14 lookup"),
        "returned",
    ]


def test_a_rejection_is_unheard_then_handled(tmp_path):
    source = """
        const promise = Promise.reject(new Error());
        process.on('uncaughtException', (_, origin) => promise.catch(console.log(origin)));
        process.on('rejectionHandled', () => console.log('handled'));
    """
    done = play(tmp_path, source, HELLO, "main", "run 1", "run 2", "run 1", "end")
    assert heard(done)[3:] == ["unheard 2", "handled 1", "returned", "returned"]
    assert done.stdout.split() == ["unhandledRejection", "handled"]


FAULTY = "process.nextTick(() => {}); clearTimeout(setTimeout(() => {}));"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["Listening on port 80"], 'the first line must be "hello 1 FEATURE..."'),
        (["hello 2 tick"], "this refloop speaks version 1"),
        (["hello 10"], "this refloop speaks version 1"),
        (["hello"], "this refloop speaks version 1"),
        (["hello 1 tick ticks"], "the features are tick, timeout"),
        ([HELLO, "end"], 'the first command must be "main"'),
        ([HELLO, "main", "main"], "only once"),
        ([HELLO, "main", "exit", "exit"], "only once"),
        ([HELLO, "main", "ok"], "the commands are main, run ID"),
        ([HELLO, "main", ""], "the commands are main, run ID"),
        ([HELLO, "main", "run"], "one id, in digits"),
        ([HELLO, "main", "run -1"], "one id, in digits"),
        ([HELLO, "main", "run 1 2"], "one id, in digits"),
        ([HELLO, "main", "run 0"], "no callback has that id"),
        ([HELLO, "main", "run 3"], "no callback has that id"),
        ([HELLO, "main", f"run {2**64 + 1}"], "no callback has that id"),
        ([HELLO, "main", "run 1", "run 1"], "has already run"),
        ([HELLO, "main", "run 2"], "was cancelled"),
    ],
)
def test_a_bad_line_is_quoted(tmp_path, moves, reason):
    message = complaint(play(tmp_path, FAULTY, *moves))
    assert message.startswith(f'refloop: protocol error: the adapter sent "{moves[-1]}": ')
    assert reason in message


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"hello 1 tick\nmain\nrun 1\n", 'sent "run 1": the answer to "tick 1" must be "ok"'),
        (b"hello 1\nmain", 'sent "main": the line has no newline'),
        (b"hello 1\nmain\0\n", r'sent "main\x00": a line may not hold a NUL'),
        (b'\x1b[1m\xff"\n', r'sent "\x1b[1m\xff\x22": the first line'),
        (b"x" * 255 + b"\n", f'sent "{"x" * 100}"...: the first line'),
        (b"x" * 256 + b"\n", f'sent "{"x" * 100}"...: a line may have at most 256 bytes'),
        (b"", "exited with code 0 before its greeting"),
        (b"hello 1 tick\nmain\n", 'before "end": it sent "main" and was then sent "tick 1"'),
    ],
)
def test_a_bad_stream_is_explained(tmp_path, data, said):
    assert said in complaint(feed(tmp_path, FAULTY, data))


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo hello 1; read a; exit 3", 'exited with code 3 before "end"'),
        ("echo hello 1; read a; kill -TERM $$", "died of signal 15"),
        ("echo hello 1; exec sleep 100 >&-", "closed its stdout"),
        ("exec sleep 100", "sent no greeting in 5 s"),
    ],
)
def test_an_adapter_that_stops_talking_is_explained_and_killed(tmp_path, script, said):
    assert said in complaint(adapt(tmp_path, "", "sh", "-c", script))


def test_an_adapter_that_outstays_the_end_is_killed(tmp_path):
    script = "printf 'hello 1\\nmain\\nend\\n'; exec sleep 100"
    assert adapt(tmp_path, "process.exitCode = 9", "sh", "-c", script).returncode == 9


def test_a_missing_adapter_is_named(tmp_path):
    assert "cannot start the adapter ./nö such:" in complaint(adapt(tmp_path, "", "./nö such"))


@pytest.mark.parametrize("words", [[], ["a.cjs"], ["a.cjs", "--"], ["--", "cat"], ["a.cjs", "cat"]])
def test_bad_usage(words):
    done = subprocess.run([REFLOOP, "adapt", *words], capture_output=True, text=True)
    assert "needs one FILE, then --, then the adapter's command" in complaint(done)


def test_a_byte_order_mark_and_crlf_are_accepted(tmp_path):
    done = feed(tmp_path, "console.log('ran')", b"\xef\xbb\xbfhello 1\r\nmain\r\nend\r\n")
    assert (done.stdout, done.returncode) == ("ran\n", 0)


@pytest.mark.parametrize(
    ("call", "feature"),
    [
        ("setImmediate(() => {})", "immediate"),
        ("setTimeout(() => {}).unref()", "ref"),
        ("setTimeout(() => {}).refresh()", "refresh"),
        ("Promise.reject()", "rejection"),
        ("require('fs').writeFile('made', '', () => {})", "job"),
        ("new MessageChannel()", "ports"),
        ("require('net').createServer().listen(0)", "sockets"),
    ],
)
def test_what_was_not_declared_is_refused(tmp_path, call, feature):
    done = play(tmp_path, f"\ntry {{ {call} }} catch {{}}", "hello 1 tick timeout", "main", "end")
    assert complaint(done).endswith(f"program.cjs:2: the adapter does not support {feature}")
    assert not (tmp_path / "made").exists()


# Each callback meddles with the handles made so far, drops some and makes more.
MEDDLER = """
import fs from 'node:fs';
const handles = [], rejected = [];
const pick = (list, n) => list[n % list.length];
const acts = [
  () => handles.push(setTimeout(act, 5, 'argument')),
  () => handles.push(setInterval(act)),
  () => handles.push(setImmediate(act)),
  () => setTimeout(function () { this.refresh(); act(); }),
  () => setInterval(function () { clearInterval(this); act(); }),
  (n) => pick(handles, n)?.refresh?.(),
  (n) => pick(handles, n)?.[n % 2 ? 'ref' : 'unref'](),
  (n) => clearTimeout(pick(handles, n)),
  (n) => clearImmediate(pick(handles, n)),
  () => handles.shift(),
  () => process.nextTick(act, 'argument'),
  () => queueMicrotask(() => { throw new Error(); }),
  () => fs.readFile(import.meta.filename, act),
  () => rejected.push(Promise.reject(new Error())),
  (n) => pick(rejected, n)?.catch(() => {}),
  () => process.once('unhandledRejection', act),
  () => { throw new Error(); },
];
let state = SEED;
const draw = () => (state = (state * 75 + 74) % 65537);
function act() {
  for (let i = 0; i < 4; i++) pick(acts, draw())(draw());
}
process.on('uncaughtException', () => {});
for (const event of ['rejectionHandled', 'beforeExit', 'exit']) process.on(event, act);
for (let i = 0; i < 3; i++) setImmediate(act);
act();
"""
PICKS = st.integers(0, 50).map(str)
MOVES = st.lists(PICKS | PICKS | st.sampled_from(["microtasks", "before-exit"]), min_size=20)


@given(st.integers(0, 65535), MOVES, MOVES)
@settings(max_examples=40)
def test_any_lawful_order_runs_to_its_end(tmp_path_factory, seed, before, after):
    source = MEDDLER.replace("SEED", str(seed))
    moves = [HELLO, "main", "microtasks", *before, "exit", *after, "end"]
    done = play(tmp_path_factory.mktemp("lawful"), source, *moves, name="program.mjs")
    assert done.returncode == 0, done.stderr
    assert done.stderr.endswith("adapter> end\n")


GOOD_LINES = [*(f"run {key}" for key in range(8)), "microtasks", "before-exit", "exit", "end", "ok"]
LINES = st.sampled_from([line.encode() for line in GOOD_LINES])
OPENING = [HELLO.encode(), b"main", *[b"ok"] * 5]


@given(st.lists(LINES), st.integers(0, 150), st.integers(0, 3), st.binary(max_size=300))
@settings(max_examples=100)
def test_a_damaged_conversation_ends_well_or_in_one_clean_error(
    tmp_path_factory, lines, place, removed, inserted
):
    data = b"\n".join([*OPENING, *lines, b"end\n"])
    data = data[:place] + inserted + data[place + removed :]
    done = feed(tmp_path_factory.mktemp("damaged"), ONE_OF_EACH, data)
    if done.returncode == 0:
        assert done.stderr.endswith("adapter> end\n")
    else:
        assert re.fullmatch(
            r"refloop: (protocol error|.*cjs:\d+): the adapter [ -~]+", complaint(done)
        )
