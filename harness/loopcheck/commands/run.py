from pathlib import Path
from typing import Annotated

import typer

from loopcheck import files
from loopcheck.baseline import Baseline, load_baseline
from loopcheck.commands import options
from loopcheck.errors import LoopcheckError
from loopcheck.formats.outputs import Outputs
from loopcheck.formats.text import counted
from loopcheck.progress import note
from loopcheck.running import session
from loopcheck.running.process import DEFAULT_TIMEOUT
from loopcheck.suite.cases import load_cases
from loopcheck.suite.selection import parse_shard, select, take_shard
from loopcheck.targets.definition import load_definitions
from loopcheck.targets.target import resolve_target

_RUNS_HELP = (
    f"Runs of each case. Default: {session.DEFAULT_RUNS}, "
    f"or {session.BASELINE_RUNS} with --update-baseline."
)


def command(
    target: options.TargetName = None,
    paths: options.Paths = None,
    cmd: options.Cmd = None,
    adapter: options.Adapter = None,
    binary: options.Binary = None,
    config: options.Config = None,
    profile: options.ProfileOption = None,
    runs: Annotated[int | None, typer.Option(min=1, metavar="N", help=_RUNS_HELP)] = None,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    jobs: options.Jobs = None,
    topic: options.Topics = None,
    rule: options.Rules = None,
    basis: options.Bases = None,
    shard: Annotated[
        str | None, typer.Option(metavar="I/N", help="Run one of N parts; `merge` joins them.")
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Known divergences, which do not fail.")
    ] = None,
    update_baseline: Annotated[
        bool, typer.Option("--update-baseline", help="Rewrite the baseline from this run.")
    ] = False,
    json: options.JsonOut = None,
    junit: options.JunitOut = None,
    tap: options.TapOut = None,
    markdown: options.MarkdownOut = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show every failure, with its outputs.")
    ] = False,
) -> None:
    """Run cases on TARGET, --cmd or --adapter, and judge what it prints."""
    if (cmd, adapter) != (None, None) and target is not None:
        if target in load_definitions(config) and not Path(target).exists():
            raise LoopcheckError(f"give only one of {target}, --cmd and --adapter")
        paths = [target, *(paths or ())]
        target = None
    outputs = Outputs([baseline, config], json=json, junit=junit, tap=tap, markdown=markdown)
    cases = select(load_cases(paths or ()), topic, rule, basis)
    cases, part = take_shard(cases, *parse_shard(shard)) if shard is not None else (cases, None)
    settings = session.RunOptions(
        runs=runs or (session.BASELINE_RUNS if update_baseline else session.DEFAULT_RUNS),
        profile=profile,
        jobs=jobs,
        timeout=timeout,
        baseline=_read_baseline(baseline, update_baseline),
    )
    resolved = resolve_target(target, cmd, binary, config, adapter)
    if baseline and update_baseline:
        result, new = session.record_baseline(resolved, cases, settings)
        files.write_text(baseline, files.to_json(new))
        note(f"wrote {counted(len(new.known), 'known divergence')} to {baseline}")
    else:
        result = session.run_cases(resolved, cases, settings)
    result.shard = part
    code = outputs.deliver(result, verbose)
    if code and baseline:
        note("to accept these changes, run again with --update-baseline")
    raise typer.Exit(code)


def _read_baseline(path: Path | None, updating: bool) -> Baseline | None:
    if path is None:
        if updating:
            raise LoopcheckError("--update-baseline needs --baseline FILE")
        return None
    if updating:
        files.check_writable(path)
        return load_baseline(path, drop_unknown=True) if path.exists() else None
    if not path.exists():
        raise LoopcheckError(f"there is no baseline {path}: --update-baseline writes one")
    return load_baseline(path)
