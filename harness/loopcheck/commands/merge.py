from pathlib import Path
from typing import Annotated

import msgspec
import typer

from loopcheck.commands import options
from loopcheck.errors import LoopcheckError
from loopcheck.formats.outputs import Outputs
from loopcheck.model import RunResult, load_result


def command(
    results: Annotated[list[Path], typer.Argument(help="The JSON result of every shard.")],
    json: options.JsonOut = None,
    junit: options.JunitOut = None,
    tap: options.TapOut = None,
    markdown: options.MarkdownOut = None,
) -> None:
    """Join the shards of a run into the result, summary and exit code of the whole.

    Given one whole result, it writes that in the other formats.
    """
    outputs = Outputs(json=json, junit=junit, tap=tap, markdown=markdown)
    raise typer.Exit(outputs.deliver(_merge([(path, load_result(path)) for path in results])))


def _merge(parts: list[tuple[Path, RunResult]]) -> RunResult:
    first_path, first = parts[0]
    if len(parts) == 1 and first.shard is None:
        return first
    paths: dict[int, Path] = {}
    for path, run in parts:
        if run.shard is None:
            raise LoopcheckError(f"{path} is a whole run, not a shard")
        for what, value in _identity(run).items():
            if value != _identity(first)[what]:
                raise LoopcheckError(f"{first_path} and {path} differ in their {what}")
        if run.shard.index in paths:
            other = paths[run.shard.index]
            raise LoopcheckError(f"{other} and {path} are both shard {run.shard.index}")
        paths[run.shard.index] = path
    assert first.shard
    count = first.shard.count
    if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in paths]:
        raise LoopcheckError(f"missing shard {', '.join(missing)}")
    runs = [run for _, run in parts]
    return msgspec.structs.replace(
        first,
        shard=None,
        profile_checked=all(run.profile_checked for run in runs),
        rules=dict(sorted(rule for run in runs for rule in run.rules.items())),
        results=sorted((result for run in runs for result in run.results), key=lambda r: r.case),
    )


def _identity(run: RunResult) -> dict[str, object]:
    """What the shards of one run share. The command may hold paths that differ by machine."""
    return {
        "target": run.target.label,
        "profile": run.profile,
        "number of runs": run.runs,
        "number of shards": run.shard and run.shard.count,
        "selection of cases": run.shard and run.shard.selection,
    }
