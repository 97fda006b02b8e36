"""All that `loopcheck explain` found. The text, the JSON and the page are written from it."""

from msgspec import Struct

from loopcheck import files
from loopcheck.errors import ExitCode
from loopcheck.explain.diagnosis import Diagnosis
from loopcheck.explain.orders import Comparison, Orders


class Replay(Struct, frozen=True):
    number: int
    node: str
    # The steering plan that repeats the run; None if Node never printed the order.
    plan: str | None
    stdout: tuple[str, ...]


class Explanation(Struct, kw_only=True, omit_defaults=True):
    format: int
    program: str
    profile: str
    target: str = ""
    orders: Orders | None = None
    outputs: list[Diagnosis] = []
    comparison: Comparison | None = None
    replay: Replay | None = None

    @classmethod
    def of(cls, program: str, profile: str) -> "Explanation":
        return cls(format=files.FORMAT, program=program, profile=profile)

    @property
    def exit_code(self) -> ExitCode:
        verdicts = {output.verdict for output in self.outputs}
        if verdicts - {"allowed", "undecided"}:
            return ExitCode.DIVERGES
        is_open = (
            "undecided" in verdicts
            or (self.orders and not self.orders.complete)
            or (self.comparison and any(self.comparison.profiles.values()))
            or (self.replay and not self.replay.plan)
        )
        return ExitCode.UNDECIDED if is_open else ExitCode.CONFORMS
