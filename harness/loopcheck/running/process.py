"""One run of a command: a fresh process group in an empty directory, with limits."""

import os
import select
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO, Literal

from msgspec import Struct

from loopcheck.errors import LoopcheckError
from loopcheck.files import split_lines

DEFAULT_TIMEOUT = 10.0
MAX_STDOUT = 8 << 20
_KEPT_STDERR = 2000
_GAP = b"\n...\n"
_TICK_MS = 10

type Ending = Literal["exit", "signal", "timeout", "flood"]


class Execution(Struct, frozen=True):
    ending: Ending
    stdout: tuple[str, ...]
    # Negative for a signal, which is SIGKILL after a timeout or a flood.
    exit: int
    stderr: str
    seconds: float


class Cancelled(Exception):
    """The run was given up because the whole job is stopping."""


def execute(
    command: Sequence[str],
    env: Mapping[str, str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    *,
    stop: threading.Event | None = None,
    on_tick: Callable[[int], None] | None = None,
) -> Execution:
    """Run the command and kill its whole process group afterwards, however it ends.

    `on_tick` is given the process id every few milliseconds while the command is silent.
    """
    with tempfile.TemporaryDirectory(prefix="loopcheck-", ignore_cleanup_errors=True) as empty:
        started = time.monotonic()
        with _spawn(command, env, empty) as process:
            assert process.stdout and process.stderr
            output = _Output(process.stdout, process.stderr)
            try:
                ending = _watch(process.pid, output, started + timeout, stop, on_tick)
            finally:
                # The leader is not reaped yet, so the group's id cannot have been reused.
                os.killpg(process.pid, signal.SIGKILL)
        seconds = time.monotonic() - started
    if stop and stop.is_set():
        # Stopping kills every child, which must not pass for a crash of the target.
        raise Cancelled
    if ending == "exit" and process.returncode < 0:
        ending = "signal"
    stderr = output.stderr.decode(errors="replace")
    return Execution(ending, split_lines(bytes(output.stdout)), process.returncode, stderr, seconds)


def _spawn(
    command: Sequence[str], env: Mapping[str, str] | None, cwd: str
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=cwd,
            env=env,
            start_new_session=True,
        )
    except OSError as error:
        cause = error.strerror
        if isinstance(error, FileNotFoundError) and Path(command[0]).is_file():
            cause = "its interpreter is missing; check its #! line, which must not end in CRLF"
        raise LoopcheckError(f"cannot start {command[0]}: {cause}") from error


class _Output:
    """Collects stdout up to its limit, and both ends of stderr, where the cause usually is."""

    def __init__(self, stdout: IO[bytes], stderr: IO[bytes]) -> None:
        self.stdout = bytearray()
        self.stderr = bytearray()
        self.open_pipes = {stdout.fileno(): self.stdout, stderr.fileno(): self.stderr}
        self._poll = select.poll()
        for pipe in self.open_pipes:
            self._poll.register(pipe, select.POLLIN)

    def read(self, wait_ms: int) -> bool:
        """Whether a pipe had anything to say."""
        ready = self._poll.poll(wait_ms)
        for pipe, _ in ready:
            if chunk := os.read(pipe, 1 << 16):
                self.open_pipes[pipe] += chunk
            else:
                self._poll.unregister(pipe)
                del self.open_pipes[pipe]
        del self.stdout[MAX_STDOUT:]
        if len(self.stderr) > _KEPT_STDERR:
            self.stderr[_KEPT_STDERR // 2 : -_KEPT_STDERR // 2 + len(_GAP)] = _GAP
        return bool(ready)

    @property
    def flooded(self) -> bool:
        return len(self.stdout) >= MAX_STDOUT


def _watch(
    pid: int,
    output: _Output,
    deadline: float,
    stop: threading.Event | None,
    on_tick: Callable[[int], None] | None,
) -> Ending:
    """Waits for the process and not for its pipes, which a child left behind may hold open."""
    pause = 0.0001
    while not os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        if stop and stop.is_set():
            raise Cancelled
        if output.flooded:
            return "flood"
        if time.monotonic() > deadline:
            return "timeout"
        if not output.open_pipes:
            # Closed pipes nearly always mean that the exit is a moment away.
            time.sleep(pause)
            pause = min(2 * pause, _TICK_MS / 1000)
        elif not output.read(_TICK_MS) and on_tick:
            on_tick(pid)
    os.killpg(pid, signal.SIGKILL)
    while output.open_pipes and not output.flooded and output.read(0):
        if time.monotonic() > deadline + 1:
            break
    return "flood" if output.flooded else "exit"
