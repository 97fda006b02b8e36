"""An adapter on asyncio, or on uvloop if that is the argument. How Node's queues are mapped:

timeout, interval   call_later; an interval calls it again just before its callback
immediate           call_soon, whose one queue also takes due timers and finished jobs
job                 run_in_executor, on four threads
tick, rejection     queues that are drained, with the microtasks, after every callback
ref                 a set of ids; the loop is stopped when it is empty
a throw             goes to the listeners at once, and the drain carries on
"""

import os
import sys

if "uvloop" not in sys.argv:
    # Every case starts a fresh adapter, and asyncio does without this slow import if it fails.
    sys.modules["ssl"] = None  # type: ignore[assignment]

import asyncio
from collections import deque
from concurrent.futures import ThreadPoolExecutor

MAX_DELAY_MS = 2**31 - 1
WORKERS = 4


class Adapter:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.pool = ThreadPoolExecutor(WORKERS)
        self.ticks: deque[str] = deque()
        self.rejections: deque[str] = deque()
        self.pending: dict[str, asyncio.Handle | asyncio.Future[None]] = {}
        self.unreferenced: set[str] = set()
        # Kept for good, since a timeout that has run can be refreshed.
        self.seconds: dict[str, float] = {}
        self.intervals: set[str] = set()

    def command(self, text: str) -> bool:
        """Send a line and serve the program's requests. Returns whether the program threw."""
        while True:
            os.write(1, f"{text}\n".encode())
            match sys.stdin.readline().split():
                case []:
                    os._exit(0)
                case ["ready" | "returned"]:
                    return False
                case ["threw" | "unheard", exception]:
                    self.command(f"run {exception}")
                    return True
                case request:
                    self.serve(*request)
            text = "ok"

    def serve(self, word: str, key: str, detail: str = "") -> None:
        match word:
            case "tick":
                self.ticks.append(key)
            case "rejection" | "handled":
                self.rejections.append(key)
            case "timeout" | "interval":
                ms = float(detail)
                self.seconds[key] = (int(ms) if 1 <= ms <= MAX_DELAY_MS else 1) / 1000
                if word == "interval":
                    self.intervals.add(key)
                self.start_timer(key)
            case "immediate":
                self.pending[key] = self.loop.call_soon(self.fire, key)
            case "job":
                job = self.pending[key] = self.loop.run_in_executor(self.pool, lambda: None)
                job.add_done_callback(lambda _: self.fire(key))
            case "cancel":
                self.cancel(key)
            case "refresh":
                self.cancel(key)
                self.start_timer(key)
            case "ref":
                self.unreferenced.discard(key)
            case "unref":
                self.unreferenced.add(key)

    def start_timer(self, key: str) -> None:
        self.pending[key] = self.loop.call_later(self.seconds[key], self.fire, key)

    def cancel(self, key: str) -> None:
        if key in self.pending:
            self.pending.pop(key).cancel()
        elif key in self.rejections:
            self.rejections.remove(key)

    def is_alive(self) -> bool:
        return any(key not in self.unreferenced for key in self.pending)

    def fire(self, key: str) -> None:
        del self.pending[key]
        if key in self.intervals:
            self.start_timer(key)
        self.enter(f"run {key}")
        if not self.is_alive():
            self.loop.stop()

    def enter(self, text: str) -> None:
        self.command(text)
        while True:
            while self.ticks:
                self.command(f"run {self.ticks.popleft()}")
            while self.command("microtasks"):
                pass
            if not self.ticks and not self.rejections:
                return
            if not self.ticks:
                batch, self.rejections = self.rejections, deque()
                for key in batch:
                    self.command(f"run {key}")

    def run(self) -> None:
        self.command("hello 1 tick timeout interval immediate job rejection ref refresh")
        self.enter("main")
        while True:
            while self.is_alive():
                self.loop.run_forever()
            self.enter("before-exit")
            if not self.is_alive():
                break
        self.enter("exit")
        self.command("end")


if __name__ == "__main__":
    if "uvloop" in sys.argv:
        import uvloop

        Adapter(uvloop.new_event_loop()).run()
    else:
        Adapter(asyncio.new_event_loop()).run()
