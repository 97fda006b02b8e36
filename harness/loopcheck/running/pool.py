"""Parallel runs that keep the cores busy while some programs sleep."""

import os
import queue
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress

from loopcheck.running.family import is_asleep, killing_strays
from loopcheck.running.process import DEFAULT_TIMEOUT, Cancelled, Execution, execute

_PROCESSES_PER_JOB = 8
_WAKE_SECONDS = 0.05


def default_jobs() -> int:
    """One more than the cores, to fill the waits that are too short to be noticed as sleep."""
    return len(os.sched_getaffinity(0)) + 1


def _as_completed[R](futures: Sequence[Future[R]]) -> Iterator[Future[R]]:
    """Wakes regularly, or Ctrl-C could go unheard until the next piece of work is done.

    The kernel may give a signal to any thread, but only the main one runs Python's handlers.
    """
    done: queue.SimpleQueue[Future[R]] = queue.SimpleQueue()
    for future in futures:
        future.add_done_callback(done.put)
    pending = len(futures)
    while pending:
        with suppress(queue.Empty):
            yield done.get(timeout=_WAKE_SECONDS)
            pending -= 1


class Pool:
    """At most `jobs` programs compute at a time. One that falls asleep gives up its turn.

    With a single job, programs run strictly one after another.
    """

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or default_jobs()
        self._turns = threading.Semaphore(self.jobs)
        self._stop = threading.Event()

    def map[T, R](
        self,
        work: Callable[[T], R],
        items: Iterable[T],
        on_done: Callable[[], None] = lambda: None,
    ) -> list[R]:
        """Apply `work`, which calls `execute`, to each item. An error or Ctrl-C ends every run."""
        threads = self.jobs * _PROCESSES_PER_JOB if self.jobs > 1 else 1
        self._stop.clear()
        with killing_strays() as kill_children, ThreadPoolExecutor(threads) as executor:
            try:
                futures = [executor.submit(work, item) for item in items]
                for future in _as_completed(futures):
                    future.result()
                    on_done()
            except BaseException:
                self._stop.set()
                executor.shutdown(wait=False, cancel_futures=True)
                kill_children()
                raise
        return [future.result() for future in futures]

    def turn(self) -> AbstractContextManager[object]:
        """Hold this around other work that needs a core."""
        return self._turns

    def execute(
        self,
        command: Sequence[str],
        env: Mapping[str, str] | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> Execution:
        has_turn = self._turns.acquire()
        was_asleep = False

        def yield_if_asleep(pid: int) -> None:
            nonlocal has_turn, was_asleep
            if not has_turn:
                return
            # One look is not enough: a runtime that is starting up waits briefly for its threads.
            asleep = is_asleep(pid)
            if asleep and was_asleep:
                has_turn = False
                self._turns.release()
            was_asleep = asleep

        try:
            if self._stop.is_set():
                raise Cancelled
            return execute(command, env, timeout, stop=self._stop, on_tick=yield_if_asleep)
        finally:
            if has_turn:
                self._turns.release()
