"""What real Node printed: one file a profile, one line a case."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from loopcheck import files, paths
from loopcheck.model import Outcome
from loopcheck.oracle.steering import Plan
from loopcheck.running.process import Execution
from loopcheck.targets.install import pinned_nodes

RECORDINGS = paths.ORACLE / "recordings"

type Count = Annotated[int, Meta(ge=0)]


class Sighting(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A negative `exit` is the signal that ended Node; a run that hangs is killed."""

    stdout: tuple[str, ...]
    exit: int
    plain: Count = 0
    steered: Count = 0
    # The plan of the first steered run that printed it; absent if only plain runs did.
    replay: str | None = None

    def __post_init__(self) -> None:
        if self.plain + self.steered == 0:
            raise ValueError("an outcome has no run")

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.stdout, self.exit)


class Entry(Struct, forbid_unknown_fields=True):
    hash: str
    outcomes: list[Sighting]

    @property
    def plain(self) -> int:
        return sum(sighting.plain for sighting in self.outcomes)

    @property
    def steered(self) -> int:
        return sum(sighting.steered for sighting in self.outcomes)

    def find(self, outcome: Outcome) -> Sighting | None:
        return next((seen for seen in self.outcomes if seen.outcome == outcome), None)

    def add(self, run: Execution, plan: Plan | None) -> None:
        plain, steered, replay = (1, 0, None) if plan is None else (0, 1, str(plan))
        if known := self.find(Outcome(run.stdout, run.exit)):
            known.plain += plain
            known.steered += steered
            known.replay = known.replay or replay
        else:
            self.outcomes.append(Sighting(run.stdout, run.exit, plain, steered, replay))
            self.outcomes.sort(key=lambda seen: (seen.stdout, seen.exit))


class Recording(Struct, forbid_unknown_fields=True):
    format: int
    node: str
    libuv: str
    cases: dict[str, Entry]


def load(folder: Path, profile: str) -> dict[str, Entry]:
    """The entries by case name. Those made on a Node other than the pinned one are all stale."""
    path = folder / f"{profile}.json"
    if not path.exists():
        return {}
    recording = files.load_json(path, Recording, "recording")
    pin = pinned_nodes()[profile]
    if (recording.node, recording.libuv) != (pin.node, pin.libuv):
        return {name: Entry("", []) for name in recording.cases}
    return recording.cases


def update(
    folder: Path, profile: str, entries: Mapping[str, Entry], dropped: Collection[str] = ()
) -> None:
    merged = load(folder, profile) | dict(entries)
    kept = {name: merged[name] for name in sorted(merged) if name not in dropped}
    pin = pinned_nodes()[profile]
    recording = Recording(files.FORMAT, pin.node, pin.libuv, kept)
    files.write_text(folder / f"{profile}.json", files.to_json(recording))
