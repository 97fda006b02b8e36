"""The processes below a process, as Linux shows them in /proc."""

import contextlib
import ctypes
import os
import signal
from collections.abc import Callable, Iterator
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


def _children(task: Path) -> list[int]:
    try:
        return [int(pid) for pid in (task / "children").read_bytes().split()]
    except OSError:
        return []


def _own_children() -> set[int]:
    return {pid for task in Path("/proc/self/task").iterdir() for pid in _children(task)}


def is_asleep(pid: int) -> bool:
    """Whether the main threads of the process and of all below it are waiting for something."""
    task = Path(f"/proc/{pid}/task/{pid}")
    try:
        state = (task / "stat").read_bytes().rpartition(b") ")[2][:1]
    except OSError:
        return False
    return state == b"S" and all(is_asleep(child) for child in _children(task))


@contextlib.contextmanager
def killing_strays() -> Iterator[Callable[[], set[int]]]:
    """Adopt the descendants that escape their process group, and kill them on the way out.

    Yields a function that kills every child started within the block, for stopping early.
    """
    prctl = ctypes.CDLL(None).prctl
    earlier = _own_children()

    def kill_children() -> set[int]:
        children = _own_children() - earlier
        for pid in children:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        return children

    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield kill_children
    finally:
        while strays := kill_children():
            for pid in strays:
                with contextlib.suppress(ChildProcessError):
                    os.waitpid(pid, 0)
        prctl(_PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)
