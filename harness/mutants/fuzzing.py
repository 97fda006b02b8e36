"""How many of the mutants the fuzzer finds with no help from the written cases."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from loopcheck.errors import ExitCode, LoopcheckError
from loopcheck.fuzz.bench import Bench, Runner, plain_runner
from loopcheck.fuzz.generate import generate
from loopcheck.model import DEFAULT_PROFILE
from loopcheck.progress import note, progress_bar
from loopcheck.running.pool import Pool
from loopcheck.running.process import Execution
from loopcheck.targets.target import Target, resolve_target
from mutants.building import build
from mutants.catalogue import load_mutants

_REQUIRED_SHARE = 0.9
_TIMEOUT = 3.0


def first_findings(mutants: Mapping[str, Target], seeds: range, pool: Pool) -> dict[str, int]:
    """The first seed whose program each mutant gets wrong.

    All the mutants run one program before the next, so that each distinct output is judged once.
    """
    names = list(mutants)
    runners: list[Runner] = [plain_runner(target, pool) for target in mutants.values()]
    control = Bench(
        plain_runner(resolve_target("reference"), pool), DEFAULT_PROFILE, pool, _TIMEOUT
    )
    found: dict[str, int] = {}

    def run(path: Path, index: int, timeout: float) -> Execution:
        return runners[index](path, 0, timeout)

    bench = Bench(run, DEFAULT_PROFILE, pool, _TIMEOUT)

    def attempt(seed: int) -> None:
        program = generate(seed)
        # A program that the unchanged build fails would seem to find every mutant, and one that
        # cannot be judged would cost a whole search for each.
        if control.sample(program, seed).seen.verdict not in ("pass", "late"):
            return
        left = (index for index, name in enumerate(names) if found.get(name, seed) >= seed)
        for sample in bench.samples(program, left):
            if bench.settled(sample).is_wrong:
                name = names[sample.seed]
                found[name] = min(seed, found.get(name, seed))

    with progress_bar("Fuzzing the mutants", len(seeds)) as advance:
        pool.map(attempt, seeds, advance)
    return found


def main(
    names: Annotated[list[str] | None, typer.Argument(help="Default: every mutant.")] = None,
    seed: Annotated[int, typer.Option(min=0, help="The first program's seed.")] = 0,
    count: Annotated[int, typer.Option(min=1, help="Programs for each mutant.")] = 500,
    jobs: Annotated[int | None, typer.Option(min=1, help="Busy processes.")] = None,
) -> None:
    """Fuzz each mutant up to its first finding. Exits with 1 if under 90% are found."""
    known = load_mutants()
    if unknown := sorted(set(names or ()) - set(known)):
        raise LoopcheckError(f"no mutant is named {unknown[0]}")
    mutants = build({name: known[name] for name in names or known})
    found = first_findings(mutants, range(seed, seed + count), Pool(jobs))
    for name in mutants:
        print(f"{name}: " + (f"seed {found[name]}" if name in found else "NOT FOUND"))
    print(f"\n{len(found)} of {len(mutants)} mutants found within {count} programs each")
    if len(found) < _REQUIRED_SHARE * len(mutants):
        raise typer.Exit(ExitCode.DIVERGES)


if __name__ == "__main__":
    try:
        typer.run(main)
    except LoopcheckError as error:
        note(str(error))
        sys.exit(ExitCode.BAD_INPUT)
