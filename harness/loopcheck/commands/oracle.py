import functools
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import files, refloop
from loopcheck.commands import options
from loopcheck.errors import LoopcheckError
from loopcheck.model import DEFAULT_PROFILE
from loopcheck.oracle import recordings
from loopcheck.oracle.agreement import Agreement, OracleResult, compare
from loopcheck.oracle.recorder import record
from loopcheck.oracle.sampling import Runs
from loopcheck.oracle.steering import OracleNode, Plan
from loopcheck.oracle.subjects import Subject, load_subjects
from loopcheck.oracle.summary import summarize
from loopcheck.paths import CASES
from loopcheck.running.pool import Pool
from loopcheck.suite.cases import Case, load_cases

# Plain runs nearly always print the likeliest order, so most of the effort goes to steered ones.
_RECORDED_DEFAULT_PROFILE = Runs(plain=5, steered=45)
_RECORDED_OTHER_PROFILES = Runs(plain=2, steered=8)
_LIVE = Runs(plain=0, steered=1)


def _runs_help(kind: str) -> str:
    counts = (_RECORDED_DEFAULT_PROFILE, _RECORDED_OTHER_PROFILES, _LIVE)
    recorded, other, live = (getattr(runs, kind) for runs in counts)
    defaults = f"{recorded} on {DEFAULT_PROFILE}, {other} on other profiles, {live} with --live"
    return f"{kind.title()} runs that each case must have. Default: {defaults}."


def command(
    paths: options.Paths = None,
    profile: Annotated[
        list[str] | None,
        typer.Option(
            metavar="P",
            help=f"Repeatable. Default: all, or {DEFAULT_PROFILE} with --live and --replay.",
        ),
    ] = None,
    recording: Annotated[
        bool, typer.Option("--record", help="First run Node on what the recordings lack.")
    ] = False,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="With --record: discard the earlier runs.")
    ] = False,
    live: Annotated[
        bool, typer.Option("--live", help="Run Node now, and leave the recordings alone.")
    ] = False,
    replay: Annotated[
        str | None,
        typer.Option(metavar="PLAN", help="Run one case as a recording's `replay` says."),
    ] = None,
    plain: Annotated[int | None, typer.Option(min=0, metavar="N", help=_runs_help("plain"))] = None,
    steered: Annotated[
        int | None, typer.Option(min=0, metavar="N", help=_runs_help("steered"))
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option("--recordings", metavar="DIR", help="Default: oracle/recordings."),
    ] = None,
    jobs: options.Jobs = None,
    json: options.JsonOut = None,
) -> None:
    """Check the allowed sets against what real Node printed, in both directions.

    Sound: Node printed nothing else. Tight: Node printed all of it. With no option, this reads
    the recordings and runs no Node.
    """
    if recording + live + (replay is not None) > 1:
        raise LoopcheckError("give only one of --record, --live and --replay")
    if afresh and not recording:
        raise LoopcheckError("--afresh goes with --record")
    if (plain, steered) != (None, None) and not (recording or live):
        raise LoopcheckError("--plain and --steered go with --record or --live")
    # Both Node and the reference would obey it, and the recordings are of the default pool.
    os.environ.pop("UV_THREADPOOL_SIZE", None)
    profiles = _choose_profiles(profile, all_by_default=not live and replay is None)
    cases = load_cases(paths or ())
    pool = Pool(jobs)
    if replay is not None:
        raise typer.Exit(_replay(Plan.parse(replay), cases, profiles, pool))
    if json:
        files.check_output(json, is_json=True)
    if paths and not live and folder is None:
        _require_suite(cases)
    folder = folder or recordings.RECORDINGS

    agreements: list[Agreement] = []
    for name, subjects in load_subjects(cases, profiles, pool.jobs).items():
        wanted = _wanted_runs(name, live, plain, steered)
        if live:
            entries: dict[str, recordings.Entry] = {}
            record(OracleNode(name, pool), subjects, {}, wanted, entries.update)
            agreements.append(compare(name, subjects, entries))
            continue
        if recording:
            known = recordings.load(folder, name)
            save = functools.partial(recordings.update, folder, name)
            record(OracleNode(name, pool), subjects, {} if afresh else known, wanted, save)
        agreements.append(_verify(folder, name, subjects, not paths, prune=recording))

    result = OracleResult(live=live, profiles=agreements)
    files.summary_stream(json).write(summarize(result))
    if json:
        files.write_text(json, files.to_json(result))
    raise typer.Exit(result.exit_code)


def _choose_profiles(asked: Sequence[str] | None, all_by_default: bool) -> list[str]:
    pinned = refloop.pinned_profiles()
    for name in asked or ():
        if name not in pinned:
            raise LoopcheckError(f"{name} has no pinned Node: name one of {', '.join(pinned)}")
    return list(dict.fromkeys(asked or (pinned if all_by_default else [DEFAULT_PROFILE])))


def _wanted_runs(profile: str, live: bool, plain: int | None, steered: int | None) -> Runs:
    recorded = _RECORDED_DEFAULT_PROFILE if profile == DEFAULT_PROFILE else _RECORDED_OTHER_PROFILES
    default = _LIVE if live else recorded
    return Runs(
        default.plain if plain is None else plain, default.steered if steered is None else steered
    )


def _require_suite(cases: Sequence[Case]) -> None:
    outsiders = (case for case in cases if not (case.generated or CASES in case.path.parents))
    if outsider := next(outsiders, None):
        raise LoopcheckError(
            f"{outsider.name} is not a case of the suite: check it with --live, or keep its "
            "recording apart with --recordings DIR"
        )


def _verify(
    folder: Path, profile: str, subjects: Sequence[Subject], whole_suite: bool, prune: bool
) -> Agreement:
    entries = recordings.load(folder, profile)
    names = {subject.case.name for subject in subjects}
    orphaned = sorted(entries.keys() - names) if whole_suite else []
    if orphaned and prune:
        recordings.update(folder, profile, {}, dropped=orphaned)
        orphaned = []
    return compare(profile, subjects, entries, orphaned)


def _replay(plan: Plan, cases: Sequence[Case], profiles: Sequence[str], pool: Pool) -> int:
    """Passes on what Node printed, and its exit code."""
    if len(cases) != 1 or len(profiles) != 1:
        raise LoopcheckError("--replay takes one case and one profile")
    run = OracleNode(profiles[0], pool).run(cases[0].path, plan)
    sys.stdout.writelines(f"{line}\n" for line in run.stdout)
    sys.stderr.write(run.stderr)
    return run.exit if run.exit >= 0 else 128 - run.exit
