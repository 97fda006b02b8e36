from collections import Counter
from typing import Annotated

import typer

from loopcheck import refloop
from loopcheck.commands.options import Paths
from loopcheck.errors import ExitCode
from loopcheck.formats.text import counted
from loopcheck.suite import lint
from loopcheck.suite.cases import Case, load_cases
from loopcheck.suite.rules import load_claims, load_rules
from loopcheck.suite.scoring import is_scored


def command(
    paths: Paths = None,
    fix: Annotated[bool, typer.Option("--fix", help="Rewrite the features lines.")] = False,
    explore: Annotated[
        bool, typer.Option(help="Require a complete allowed set, and list the unscored cases.")
    ] = True,
) -> None:
    """Check the cases' headers and, for the whole suite, the rules and the claims."""
    cases = load_cases(paths or ())
    if fix:
        print(f"rewrote the features of {counted(sum(map(lint.fix_features, cases)), 'case')}")
        cases = load_cases(paths or ())
    rules = load_rules()
    problems = [f"{case.name}: {text}" for case in cases for text in lint.check_case(case, rules)]
    problems += lint.check_duplicates([case for case in cases if not case.generated])
    if not paths:
        problems += lint.check_rules(rules, cases)
        problems += lint.check_claims(load_claims(), cases)
    if explore:
        problems += _check_allowed_sets(cases)
    for problem in problems:
        print(problem)
    print(f"{counted(len(cases), 'case')}, {counted(len(problems), 'problem')}")
    raise typer.Exit(ExitCode.DIVERGES if problems else ExitCode.CONFORMS)


def _check_allowed_sets(cases: list[Case]) -> list[str]:
    problems = []
    scored: Counter[bool] = Counter()
    for case, allowed in zip(cases, refloop.explore([case.path for case in cases]), strict=True):
        if not allowed.complete:
            cause = allowed.error or "; ".join(allowed.reasons)
            problems.append(f"{case.name}: the allowed set is incomplete: {cause}")
        elif is_scored(case, allowed):
            scored[case.generated] += 1
        elif not case.generated:
            print(f"{case.name}: note: unscored, as it allows every order and pins no line")
    print(f"scored: {scored[False]} individually written cases, {scored[True]} generated")
    return problems
