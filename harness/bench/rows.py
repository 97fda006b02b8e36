"""What is measured against what."""

import random
import subprocess
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bench import programs
from bench.timing import Command, Timing, environment, measure
from loopcheck import paths
from loopcheck.suite.cases import load_cases

type Row = tuple[str, str, str, str]
"""The work, ours, the peer's, and the ratio."""

LOOPCHECK = paths.BUILD / "bin/loopcheck"


@dataclass
class Bench:
    folder: Path
    node: Path
    bun: Path
    chance: random.Random

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def time(self, *command: str | Path, runs: int = 30) -> Timing:
        return measure(list(command), self.folder, runs)

    def listing(self, files: list[Path]) -> Path:
        return self.write("files", "\n".join(map(str, files)))

    def xargs(self, files: list[Path]) -> Timing:
        command: Command = ["xargs", "-d", "\n", "-n1", "-P2", self.node]
        return measure(command, self.folder, 1, stdin=self.listing(files), exits=123)


def versus(work: str, ours: Timing, peer: str, theirs: Timing, memory: bool = False) -> Row:
    def cell(timing: Timing) -> str:
        return f"{timing}, {timing.megabytes:.0f} MB" if memory else str(timing)

    return work, cell(ours), f"{peer} {cell(theirs)}", f"{theirs.median / ours.median:.1f}x"


def _middle(timings: Iterable[Timing]) -> Timing:
    ranked = sorted(timings, key=lambda timing: timing.median)
    return ranked[len(ranked) // 2]


def start(bench: Bench) -> Iterator[Row]:
    unseen = bench.write("small.cjs", programs.SMALL)
    for label, path in [("a small case", _small_case()), ("a small new program", unseen)]:
        ours = bench.time(paths.refloop(), path, runs=300)
        for peer, binary in [("Node", bench.node), ("Bun", bench.bun)]:
            yield versus(f"`refloop FILE`, {label}", ours, peer, bench.time(binary, path), True)


def _small_case() -> Path:
    """The middle one by size of the cases that never wait and load no module."""
    plain = {"promise", "microtask", "next-tick", "immediate"}
    cases = sorted(
        (
            case
            for case in load_cases()
            if set(case.features) <= plain and "throw" not in case.source
        ),
        key=lambda case: len(case.source),
    )
    return cases[len(cases) // 2].path


def explore(bench: Bench) -> Iterator[Row]:
    sample = bench.chance.sample(load_cases(), 101)
    ours = _middle(bench.time(paths.refloop(), "explore", case.path, runs=15) for case in sample)
    theirs = bench.time(bench.node, _small_case())
    yield versus("`refloop explore`, median of 101 cases", ours, "one Node run", theirs)


def suite(bench: Bench) -> Iterator[Row]:
    files = [case.path for case in load_cases()]
    run: Command = [LOOPCHECK, "run", "node", "--binary", bench.node, "--runs", "1"]
    # These two are closer than a machine's speed is steady, so they take turns.
    rounds = [(bench.xargs(files), bench.time(*run, runs=1)) for _ in range(5)]
    theirs, whole = (_middle(side) for side in zip(*rounds, strict=True))
    explore: Command = ["xargs", "-d", "\n", "-n100", "-P2", paths.refloop(), "explore", "--json"]
    ours = measure(explore, bench.folder, 6, stdin=bench.listing(files))
    yield versus("allowed sets of the suite, on both cores", ours, "Node under `xargs -P2`", theirs)
    yield versus("`loopcheck run`, the suite", whole, "`xargs -P2`", theirs)
    sleepers = [bench.write(f"sleepers/{n}.cjs", programs.sleeping(n)) for n in range(60)]
    ours = bench.time(*run, *sleepers, runs=1)
    yield versus("`loopcheck run`, 60 sleeping cases", ours, "`xargs -P2`", bench.xargs(sleepers))


def judge(bench: Bench) -> Iterator[Row]:
    slowest: dict[int, list[Timing]] = {0: [], 1: []}
    for _ in range(10):
        path = bench.write("racing.cjs", programs.racing(bench.chance))
        for runtime in (bench.node, paths.refloop()):
            seen = subprocess.check_output([runtime, path], env=environment(), text=True)
            # A wrong last line is the worst case: every schedule must be followed to its end.
            for code, output in [(0, seen), (1, seen + "one line too many\n")]:
                command: Command = [paths.refloop(), "judge", path]
                stdin = bench.write("seen", output)
                slowest[code].append(measure(command, bench.folder, 3, stdin, code))
    theirs = bench.time(bench.node, _small_case())
    for code, verdict in enumerate(["allowed", "forbidden"]):
        ours = max(slowest[code], key=lambda timing: timing.median)
        work = f"`refloop judge`, 200 callbacks, {verdict}, slowest of 20"
        yield versus(work, ours, "one Node run", theirs)


def million(bench: Bench) -> Iterator[Row]:
    for kind in programs.SCHEDULERS:
        for closures, how in [(True, "a closure each"), (False, "one callback")]:
            path = bench.write("many.cjs", programs.many_callbacks(kind, 1_000_000, closures))
            ours = bench.time(paths.refloop(), path, runs=6)
            theirs = bench.time(bench.node, path, runs=6)
            yield versus(f"1,000,000 {kind}, {how}", ours, "Node", theirs, True)
        native = bench.time(paths.BUILD / "bin/million", kind, runs=15)
        yield versus(f"1,000,000 {kind}, C API", native, "Node", theirs, True)


def growth(bench: Bench) -> Iterator[Row]:
    """The ratio is that of the larger job's time to the smaller's."""
    sources: list[tuple[str, Callable[[int], str], int]] = [
        ("timeouts, `refloop FILE`", lambda n: programs.many_callbacks("timeouts", n), 300_000),
        (
            "immediates, `refloop explore`",
            lambda n: programs.many_callbacks("immediates", n),
            50_000,
        ),
        (
            "lines, `refloop explore`",
            lambda n: f"for (let i = 0; i < {n}; i++) console.log('line', 1e6 + i)",
            50_000,
        ),
    ]
    for work, source, count in sources:
        command: Command = [paths.refloop(), *(["explore"] if "explore" in work else [])]
        small, large = (
            bench.time(*command, bench.write("grows.cjs", source(n)), runs=6)
            for n in (count, count * 10)
        )
        yield versus(f"{count:,} {work}", small, "ten times as many:", large, True)


def explain(bench: Bench) -> Iterator[Row]:
    path = bench.write("small.cjs", programs.SMALL + "setTimeout(() => console.log('timeout'));")
    theirs = bench.time(bench.node, path)
    yield versus("`loopcheck explain`", bench.time(LOOPCHECK, "explain", path), "Node", theirs)
    yield versus("`loopcheck --help`", bench.time(LOOPCHECK, "--help"), "Node", theirs)


GROUPS = {
    group.__name__: group for group in (start, explore, judge, million, growth, explain, suite)
}
