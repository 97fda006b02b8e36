"""Running generated programs on a target, and judging each run with the guided search."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from loopcheck.fuzz.program import Program
from loopcheck.fuzz.render import render, write
from loopcheck.model import Seen
from loopcheck.oracle.steering import OracleNode
from loopcheck.refloop import AllowedSet, explore
from loopcheck.running.pool import Pool
from loopcheck.running.process import Execution
from loopcheck.running.referee import Referee
from loopcheck.targets.target import Target

_BRIEF_SEARCH = ("--max-states", "2000")

# Runs a file within a time limit. The number is the seed of a steered run; other runs ignore it.
type Runner = Callable[[Path, int, float], Execution]


def plain_runner(target: Target, pool: Pool) -> Runner:
    return lambda path, _, timeout: pool.execute(target.command(path), target.env, timeout)


def steered_runner(node: OracleNode) -> Runner:
    return lambda path, seed, timeout: node.run(path, node.seeded(seed), timeout)


class Sample(Struct, frozen=True):
    """One judged run."""

    program: Program
    seed: int
    seen: Seen

    @property
    def is_wrong(self) -> bool:
        return self.seen.verdict in ("diverge", "timeout", "crash")


class Bench(Struct, frozen=True):
    runner: Runner
    profile: str
    pool: Pool
    timeout: float

    def samples(self, program: Program, seeds: Iterable[int]) -> Iterator[Sample]:
        """One run for each seed, made only when it is asked for."""
        with tempfile.TemporaryDirectory(prefix="loopcheck-") as folder:
            path = write(render(program, "program"), Path(folder))
            judged: dict[object, Seen] = {}
            for seed in seeds:
                run = self.runner(path, seed, self.timeout)
                key = run.ending, run.stdout, run.exit
                if key not in judged:
                    with self.pool.turn():
                        judged[key] = self._referee(path, run).assess(run)
                    if run.ending == "flood":
                        # Every generated program ends after a few lines, so this one ran away.
                        judged[key].verdict = "timeout"
                yield Sample(program, seed, judged[key])

    def _referee(self, path: Path, run: Execution) -> Referee:
        """With no set, it searches for the one output. Only a hang needs a look at the others."""
        has_hung = run.ending == "timeout"
        sets = explore([path], self.profile, _BRIEF_SEARCH) if has_hung else [AllowedSet()]
        return Referee(path, sets[0], self.profile)

    def sample(self, program: Program, seed: int) -> Sample:
        (sample,) = self.samples(program, [seed])
        return sample

    def settled(self, sample: Sample) -> Sample:
        """A busy machine can hold up one run past the time limit, but hardly two in a row."""
        is_doubtful = sample.seen.verdict == "timeout"
        return self.sample(sample.program, sample.seed) if is_doubtful else sample
