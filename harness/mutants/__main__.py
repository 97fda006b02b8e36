"""Builds the mutants, and prints the cases that catch each."""

import sys
from typing import Annotated

import typer

from loopcheck.errors import ExitCode, LoopcheckError
from loopcheck.formats.text import describe
from loopcheck.progress import note
from loopcheck.running.session import RunOptions, run_cases
from loopcheck.suite.cases import Case, load_cases
from loopcheck.targets.target import resolve_target
from mutants.building import build
from mutants.catalogue import Mutant, load_mutants
from mutants.hunting import catches


def main(
    names: Annotated[list[str] | None, typer.Argument(help="Default: every mutant.")] = None,
    whole_suite: Annotated[
        bool, typer.Option("--whole-suite", help="Run all cases, not just the broken rule's.")
    ] = False,
    list_only: Annotated[bool, typer.Option("--list", help="List them and stop.")] = False,
) -> None:
    """Break one rule at a time, and show the cases that notice. Exits with 1 if none does."""
    known = load_mutants()
    if unknown := sorted(set(names or ()) - set(known)):
        raise LoopcheckError(f"no mutant is named {unknown[0]} (see --list)")
    mutants = {name: known[name] for name in names or known}
    if list_only:
        print("\n".join(_title(*pair) for pair in mutants.items()))
        return

    suite = load_cases()
    chosen = {
        name: [case for case in suite if whole_suite or case.rule == mutant.rule]
        for name, mutant in mutants.items()
    }
    _check_control(list({case.name: case for cases in chosen.values() for case in cases}.values()))
    note("building the mutants")
    survivors = []
    for name, target in build(mutants).items():
        caught = catches(target, chosen[name])
        print(_title(name, mutants[name]))
        lines = [f"  {result.verdict:7}  {result.case}  {describe(result)}" for result in caught]
        print("\n".join(lines) or f"  SURVIVED {len(chosen[name])} cases", flush=True)
        if not caught:
            survivors.append(name)
    print(f"\n{len(mutants) - len(survivors)} of {len(mutants)} mutants caught")
    if survivors:
        print("Survivors:", *survivors)
        raise typer.Exit(ExitCode.DIVERGES)


def _title(name: str, mutant: Mutant) -> str:
    return f"{name} (breaks {mutant.rule}): {mutant.fault}"


def _check_control(cases: list[Case]) -> None:
    """A case that the unchanged build fails would seem to catch every mutant."""
    for result in run_cases(resolve_target("reference"), cases, RunOptions()).results:
        if result.verdict != "pass":
            raise LoopcheckError(f"refloop itself fails {result.case}: {describe(result)}")


try:
    typer.run(main)
except LoopcheckError as error:
    note(str(error))
    sys.exit(ExitCode.BAD_INPUT)
