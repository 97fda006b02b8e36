"""A trace as a sequence of turns: the times that the loop enters the program."""

from msgspec import Struct

from loopcheck.explain.trace import Event, Trace

TIMERS = ("timeout", "interval")
REJECTIONS = ("unhandledRejection", "rejectionHandled")
EXCEPTIONS = ("uncaughtException", "uncaughtExceptionMonitor")
MICROTASKS = ("microtask", "promise")
# These run on the heels of another turn, their host, and not from a phase's own queue.
FOLLOWERS = ("tick", *MICROTASKS, *REJECTIONS, *EXCEPTIONS)

_OPERATIONS = {"main": "read of the main module", "scandir": "readdir"}
_NAMES = {
    "main": "main script",
    "promise": "promise job",
    "message": "port message",
    "connection": "incoming connection",
    "connect": "connect result",
    "data": "socket data",
    "end": "socket end",
    "shutdown": "socket shutdown",
    "write": "socket write",
    "close": "close callback",
}


class Task(Struct):
    """Something that the program scheduled or opened."""

    kind: str
    place: str
    # The index of the turn that scheduled it.
    parent: int
    delay: int
    set_at: int
    # The operations of its trips to the pool.
    trips: list[str] = []
    ran: bool = False
    cleared: bool = False

    @property
    def name(self) -> str:
        if self.kind in TIMERS:
            return f"{self.delay} ms {self.kind}"
        if self.kind == "job" and len(self.trips) == 1:
            return self.trips[0]
        if self.kind == "job":
            return next((f"file {op}" for op in ("write", "read") if op in self.trips), "pool job")
        return self.kind

    @property
    def title(self) -> str:
        return f"the {self.name}" + (f" of {self.place}" if self.place else "")


class Turn(Struct):
    index: int
    iteration: int
    phase: str
    kind: str
    task: Task | None
    host: int
    at: int
    # The first line of the program that is known to have run in it.
    place: str = ""
    text: str = ""

    @property
    def name(self) -> str:
        if self.task and self.kind in TIMERS:
            return self.task.name
        if self.task and self.kind == "job":
            return f"{self.task.name} callback"
        is_event = self.kind in (*REJECTIONS, *EXCEPTIONS, "beforeExit", "exit")
        return f"{self.kind} event" if is_event else _NAMES.get(self.kind, self.kind)

    @property
    def origin(self) -> str:
        if self.kind == "main":
            return ""
        if self.task and self.task.place and self.task.kind == self.kind:
            return f"set on {self.task.place}"
        return f"runs {self.place}" if self.place else ""

    @property
    def title(self) -> str:
        origin = self.origin.replace("runs ", "that runs ", 1)
        return f"the {self.name} {origin}".rstrip()

    @property
    def moment(self) -> str:
        if self.phase == "main":
            return "before the loop starts"
        if self.phase in ("before-exit", "exit"):
            return "after the loop has stopped"
        return f"in the {self.phase} phase of iteration {self.iteration}"


class Story:
    """The turns and tasks of one trace."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.turns: list[Turn] = []
        self.tasks: dict[int, Task] = {}
        # By the number of the trip.
        self.trips: dict[int, Task] = {}
        # For each line of the output, the turn that began it.
        self.printers: list[Turn] = []
        self._jobs: dict[int, Task] = {}
        self._latest_job: Task | None = None
        self._now = 0
        self._mid_line = False
        for event in trace.events:
            self._read(event)

    def host(self, turn: Turn) -> Turn:
        return self.turns[turn.host]

    def parent(self, turn: Turn) -> Turn | None:
        return self.turns[turn.task.parent] if turn.task and turn.task.parent >= 0 else None

    @property
    def disturbs_timers(self) -> bool:
        """Whether any timer was cleared, refreshed or repeated."""
        timers = [task for task in self.tasks.values() if task.kind in TIMERS]
        starts = sum(event.why in ("insert", "interval") for event in self.trace.events)
        return starts > len(timers) or any(task.cleared for task in timers)

    def _read(self, event: Event) -> None:
        place = self.trace.place(event)
        if event.type == "callback":
            self._begin_turn(event)
        elif self.turns and place and not self.turns[-1].place:
            self.turns[-1].place = place
        match event.type:
            case "clock":
                self._now = event.at
            case "schedule":
                task = Task(event.kind, place, len(self.turns) - 1, event.delay, self._now)
                self.tasks[event.id] = task
                self._latest_job = task if event.kind == "job" else self._latest_job
            case "cancel" if event.id in self.tasks:
                self.tasks[event.id].cleared = True
            case "submit":
                self._submit(event, place)
            case "print" if self.turns:
                self._print(event.text)

    def _begin_turn(self, event: Event) -> None:
        task = self.tasks.get(event.id)
        kind = "promise" if event.kind == "microtask" and not task else event.kind
        index = len(self.turns)
        host = self.turns[-1].host if self.turns and kind in FOLLOWERS else index
        self.turns.append(Turn(index, event.iteration, event.phase, kind, task, host, self._now))
        if task:
            task.ran = True

    def _submit(self, event: Event, place: str) -> None:
        """Pool jobs are numbered apart from callbacks: a first trip follows its `schedule`."""
        if event.id not in self._jobs:
            self._jobs[event.id] = self._latest_job or Task("job", place, -1, 0, self._now)
            self._latest_job = None
        task = self.trips[event.job] = self._jobs[event.id]
        task.trips.append(_OPERATIONS.get(event.op, event.op))

    def _print(self, text: str) -> None:
        turn = self.turns[-1]
        turn.text += text
        if text:
            ends_mid_line = not text.endswith("\n")
            self.printers += [turn] * (text.count("\n") + ends_mid_line - self._mid_line)
            self._mid_line = ends_mid_line
