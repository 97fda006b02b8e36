"""Writes the cases of the precedence matrix. The build runs this module with the output folder."""

import sys
import textwrap
from itertools import permutations
from pathlib import Path

from loopcheck import files
from loopcheck.suite.features import detect_features
from loopcheck.suite.header import Header, format_header
from loopcheck.suite.matrix import KINDS, case_name

# For each kind: its name in a sentence, and the statement that schedules it.
_SCHEDULE = {
    "tick": ("a tick", "process.nextTick(() => console.log('tick'));"),
    "promise": ("a promise job", "Promise.resolve().then(() => console.log('promise'));"),
    "immediate": ("an immediate", "setImmediate(() => console.log('immediate'));"),
    "timeout": ("a zero timeout", "setTimeout(() => console.log('timeout'), 0);"),
    "fs": ("an fs callback", "fs.stat('.', () => console.log('fs'));"),
}

_CONNECTED = """\
const server = net.createServer((peer) => {
  peer.%s;
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
%s
});"""

# For each context: its name in a sentence, and the program around the two statements.
_AROUND = {
    "cjs-main": ("a CommonJS main script", "BODY"),
    "esm-main": ("an ES module main", "BODY"),
    "tick": ("a tick", "process.nextTick(() => {\n  BODY\n});"),
    "microtask": ("a microtask", "Promise.resolve().then(() => {\n  BODY\n});"),
    "timer": ("a timer", "setTimeout(() => {\n  BODY\n}, 0);"),
    "immediate": ("an immediate", "setImmediate(() => {\n  BODY\n});"),
    "fs-callback": ("an fs callback", "fs.readFile(__filename, () => {\n  BODY\n});"),
    "before-exit": ("a beforeExit listener", "process.once('beforeExit', () => {\n  BODY\n});"),
    "connect": (
        "a connect listener",
        _CONNECTED
        % ("destroy()", "  client.on('connect', () => {\n    BODY\n    client.destroy();\n  });"),
    ),
    "data": (
        "a data listener",
        _CONNECTED % ("end('x')", "  client.once('data', () => {\n    BODY\n  });"),
    ),
    "socket-error": (
        "the error listener of a refused connection",
        """\
const server = net.createServer();
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close(() => {
    net.connect(port, '127.0.0.1').on('error', () => {
      BODY
    });
  });
});""",
    ),
    "close": (
        "a socket's close listener",
        _CONNECTED
        % (
            "destroy()",
            "  client.on('connect', () => client.destroy());\n"
            "  client.on('close', () => {\n    BODY\n  });",
        ),
    ),
    "port-message": (
        "a port's message listener",
        """\
const { port1, port2 } = new worker_threads.MessageChannel();
port2.on('message', () => {
  BODY
  port2.close();
});
port1.postMessage('x');""",
    ),
}

_IN_POLL = ("fs-callback", "connect", "data", "socket-error", "port-message")
_TICK_AND_PROMISE = {
    "esm-main": "esm-microtasks-before-ticks",
    "microtask": "tick-from-microtask-waits",
}
_IMMEDIATE_AND_TIMEOUT = {
    **dict.fromkeys(("cjs-main", "tick", "microtask"), "timeout-races-immediate-in-main"),
    **dict.fromkeys(("immediate", "close", "before-exit"), "due-timer-before-next-immediate"),
    **dict.fromkeys(_IN_POLL, "immediate-before-timeout-in-io"),
    "esm-main": "esm-entry-phase",
    "timer": "immediate-before-timeout-in-timer",
}


def _rule(context: str, kinds: set[str]) -> str:
    """The rule that the case is filed under. The allowed set alone decides its verdict."""
    if kinds == {"tick", "promise"}:
        return _TICK_AND_PROMISE.get(context, "tick-before-microtask")
    if "tick" in kinds:
        return "tick-before-loop"
    if "promise" in kinds:
        return "microtask-before-loop"
    if "fs" not in kinds:
        return _IMMEDIATE_AND_TIMEOUT[context]
    if "timeout" in kinds:
        return "io-races-timeout"
    return "immediate-before-new-io" if context in _IN_POLL else "io-races-immediate"


def _source(context: str, first: str, second: str) -> str:
    place, around = _AROUND[context]
    marker = next(line for line in around.split("\n") if line.strip() == "BODY")
    body = f"{_SCHEDULE[first][1]}\n{_SCHEDULE[second][1]}"
    code = around.replace(marker, textwrap.indent(body, marker.removesuffix("BODY")))
    load = "import {0} from 'node:{0}';\n"
    if context != "esm-main":
        load = "const {0} = require('node:{0}');\n"
    loads = "".join(load.format(m) for m in ("fs", "net", "worker_threads") if f"{m}." in code)
    code = f"{loads}\n{code}\n".lstrip()
    header = Header(
        f"The order of {_SCHEDULE[first][0]} and {_SCHEDULE[second][0]}, scheduled in that order "
        f"by {place}.",
        _rule(context, {first, second}),
        detect_features(Path(case_name(context, first, second)), code),
    )
    return format_header(header) + code


def generate() -> dict[str, str]:
    """The source of each case, by name."""
    return {
        case_name(context, first, second): _source(context, first, second)
        for context in _AROUND
        for first, second in permutations(KINDS, 2)
    }


def write_matrix(folder: Path) -> None:
    """Replace the `matrix` folder inside this one, file by file, since a run may be reading it."""
    sources = {folder / name: source for name, source in generate().items()}
    for path, source in sources.items():
        files.write_text(path, source)
    for path in set(folder.glob("matrix/*/*")) - set(sources):
        path.unlink()


if __name__ == "__main__":
    write_matrix(Path(sys.argv[1]))
