"""The client of the refloop program, which the harness knows only by its JSON."""

import functools
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from loopcheck import paths
from loopcheck.errors import LoopcheckError
from loopcheck.model import DEFAULT_PROFILE, Outcome, Step

# Keeps a command line far below the system's limit.
_FILES_PER_CALL = 500
_ENDLESS = ("the program waits for ever", "a run did not end")


class Rejection(Struct, frozen=True):
    """Why refloop would not take a program."""

    kind: str
    message: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = "".join(f"{part}:" for part in (self.file, self.line) if part)
        return f"{place} {self.message}".strip()


class Allowed(Struct, frozen=True):
    stdout: tuple[str, ...]
    exit: int
    stall_ms: float
    schedule: str

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.stdout, self.exit)


class AllowedSet(Struct, frozen=True):
    """With an `error`, the set is empty and incomplete."""

    file: str = ""
    complete: bool = False
    checked: bool = True
    reasons: tuple[str, ...] = ()
    schedules: int = 0
    outcomes: tuple[Allowed, ...] = ()
    error: Rejection | None = None

    @property
    def why_endless(self) -> str | None:
        """The reason to think that Node may not finish the program either."""
        signs = (why for why in self.reasons if why.startswith(_ENDLESS) or not self.outcomes)
        return next(signs, None)


class Judgement(Struct, frozen=True):
    """With an `error`, the verdict is undecided."""

    verdict: Literal["allowed", "forbidden", "undecided"] = "undecided"
    checked: bool = True
    reasons: tuple[str, ...] = ()
    stall_ms: float = 0
    schedule: str = ""
    matched: int = 0
    next: tuple[Step, ...] = ()
    error: Rejection | None = None


class Profile(Struct, frozen=True):
    name: str
    node: str
    libuv: str
    pinned: bool
    switches: dict[str, bool]


class Profiles(Struct, frozen=True):
    profiles: tuple[Profile, ...]
    switches: dict[str, str]


def call(arguments: Sequence[str | Path], stdin: bytes = b"") -> bytes:
    """The stdout of refloop, run in an empty directory as every target is. Paths are absolute."""
    with tempfile.TemporaryDirectory(prefix="loopcheck-") as empty:
        done = subprocess.run(
            [paths.refloop(), *arguments], input=stdin, capture_output=True, cwd=empty
        )
    message = done.stderr.decode(errors="replace").strip()
    if done.returncode < 0:
        raise LoopcheckError(f"refloop {arguments[0]} died of signal {-done.returncode}. {message}")
    if not done.stdout:
        raise LoopcheckError(message or f"refloop {arguments[0]} printed nothing")
    return done.stdout


def decode[T](text: bytes, model: type[T]) -> T:
    try:
        return msgspec.json.decode(text.decode(errors="replace"), type=model)
    except msgspec.DecodeError as error:
        raise LoopcheckError(f"cannot read refloop's answer: {error}") from error


def explore(
    programs: Sequence[Path], profile: str = DEFAULT_PROFILE, options: Sequence[str] = ()
) -> list[AllowedSet]:
    """The allowed set of each program, in order. A rejected program does not stop the others."""
    sets: list[AllowedSet] = []
    for start in range(0, len(programs), _FILES_PER_CALL):
        batch = [program.absolute() for program in programs[start : start + _FILES_PER_CALL]]
        answers = call(["explore", "--json", "--profile", profile, *options, *batch]).splitlines()
        if len(answers) != len(batch):
            raise LoopcheckError(f"refloop explore gave {len(answers)} of {len(batch)} answers")
        sets += (decode(answer, AllowedSet) for answer in answers)
    return sets


def judge(
    program: Path, stdout: Sequence[str], exit_code: int | None, profile: str = DEFAULT_PROFILE
) -> Judgement:
    """Whether the output is allowed. An `exit_code` of None accepts any."""
    code = "any" if exit_code is None else str(exit_code)
    # refloop drops one carriage return from each line, which must not be the line's own.
    text = "".join(f"{line}\r\n" for line in stdout).encode()
    arguments = ["judge", "--json", "--profile", profile, "--exit", code, str(program.absolute())]
    return decode(call(arguments, text), Judgement)


@functools.cache
def profiles() -> Profiles:
    return decode(call(["profiles", "--json"]), Profiles)


def pinned_profiles() -> list[str]:
    return [profile.name for profile in profiles().profiles if profile.pinned]
