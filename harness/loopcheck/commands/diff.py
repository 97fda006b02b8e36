from pathlib import Path
from typing import Annotated

import typer

from loopcheck import files
from loopcheck.commands.options import JsonFlag
from loopcheck.errors import ExitCode
from loopcheck.formats import text
from loopcheck.model import FAILING, Verdict, load_result

_KINDS = ("regressed", "changed", "fixed", "added", "removed")


def command(
    old: Annotated[Path, typer.Argument(help="A result from `run --json`.")],
    new: Annotated[Path, typer.Argument(help="The result to compare with it.")],
    json: JsonFlag = False,
) -> None:
    """List the cases whose verdicts differ between two results. Exits with 1 if there are any."""
    old_run, new_run = load_result(old), load_result(new)
    before = {result.case: result.verdict for result in old_run.results}
    after = {result.case: result.verdict for result in new_run.results}
    changes = [
        (kind, case, before.get(case), after.get(case))
        for kind in _KINDS
        for case in sorted(before | after)
        if _kind(before.get(case), after.get(case)) == kind
    ]
    if json:
        keys = ("change", "case", "old", "new")
        entries = [dict(zip(keys, change, strict=True)) for change in changes]
        print(files.to_json({"format": files.FORMAT, "changes": entries}), end="")
    else:
        reasons = {result.case: text.describe(result) for result in new_run.results}
        print(f"old: {text.heading(old_run)}\nnew: {text.heading(new_run)}\n")
        for kind, case, was, now in changes:
            print(f"{kind:9}  {text.visible(case)}: {was or 'absent'} -> {now or 'absent'}")
            if reasons.get(case):
                print(f"{'':9}  {reasons[case]}")
        kinds = [change[0] for change in changes]
        print(", ".join(f"{kinds.count(kind)} {kind}" for kind in _KINDS))
    raise typer.Exit(ExitCode.DIVERGES if changes else ExitCode.CONFORMS)


def _kind(before: Verdict | None, after: Verdict | None) -> str | None:
    if before == after:
        return None
    if before is None or after is None:
        return "added" if after else "removed"
    if before == "pass":
        return "regressed"
    return "fixed" if after == "pass" and before in FAILING else "changed"
