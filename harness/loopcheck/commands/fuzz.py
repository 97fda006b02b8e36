import functools
import random
import threading
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from loopcheck import files, refloop
from loopcheck.baseline import load_baseline
from loopcheck.commands import options
from loopcheck.errors import LoopcheckError
from loopcheck.fuzz import summary
from loopcheck.fuzz.bench import Bench, plain_runner, steered_runner
from loopcheck.fuzz.campaign import Campaign, Limits
from loopcheck.fuzz.findings import Finding, write_case
from loopcheck.fuzz.generate import generate
from loopcheck.fuzz.render import render
from loopcheck.oracle.steering import OracleNode
from loopcheck.progress import note, progress_bar
from loopcheck.running.pool import Pool
from loopcheck.suite.cases import Case, load_cases
from loopcheck.suite.features import load_features
from loopcheck.targets.probe import inspect_target
from loopcheck.targets.target import resolve_target

_DEFAULT_COUNT = 500
_DEFAULT_TIMEOUT = 5.0
_MAX_SEED = 10**18


def command(
    target: options.TargetName = None,
    cmd: options.Cmd = None,
    adapter: options.Adapter = None,
    binary: options.Binary = None,
    config: options.Config = None,
    profile: options.ProfileOption = None,
    seed: Annotated[
        int | None,
        Option(
            min=0, max=_MAX_SEED, metavar="S", help="The first program's seed. Default: random."
        ),
    ] = None,
    count: Annotated[
        int | None,
        Option(
            min=1,
            max=_MAX_SEED,
            metavar="N",
            help=f"Seeds S to S+N-1. Default: {_DEFAULT_COUNT}, or no limit with --seconds.",
        ),
    ] = None,
    seconds: Annotated[
        float | None, options.seconds_option("--seconds", "Stop after this long.")
    ] = None,
    findings: Annotated[
        int | None, Option(min=1, metavar="N", help="Stop after this many findings.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where findings go.")] = Path("findings"),
    baseline: Annotated[
        Path | None, Option(metavar="FILE", help="Leave out the divergences that this knows.")
    ] = None,
    without: Annotated[
        list[str] | None, Option(metavar="FEATURE", help="Do not use this feature. Repeatable.")
    ] = None,
    steered: Annotated[
        bool, Option("--steered", help="Give a pinned Node random pauses, to test the reference.")
    ] = False,
    shrink: Annotated[bool, Option(help="Shrink each divergence and group by cause.")] = True,
    confirm: Annotated[bool, Option(help="Try each finding on steered Node.")] = True,
    show: Annotated[bool, Option("--show", help="Only print the program of --seed.")] = False,
    timeout: options.Timeout = _DEFAULT_TIMEOUT,
    jobs: options.Jobs = None,
    json: options.JsonOut = None,
) -> None:
    """Run generated programs on TARGET, and write each divergence as a small case."""
    first = random.randrange(10**9) if seed is None else seed
    missing = set(without or ())
    if unknown := sorted(missing - set(load_features())):
        raise LoopcheckError(
            f"unknown feature {unknown[0]}: choose from {' '.join(load_features())}"
        )
    if show and not (target or cmd or adapter):
        return _show(first, missing)
    if target and (cmd, adapter) != (None, None):
        raise LoopcheckError("give only one of TARGET, --cmd and --adapter")
    if steered and (binary or target not in refloop.pinned_profiles()):
        raise LoopcheckError(
            f"--steered needs a pinned Node: {', '.join(refloop.pinned_profiles())}"
        )
    files.check_writable(out / "finding.cjs")
    if json:
        files.check_output(json, is_json=True, inputs=[baseline])
    known = _known_cases(baseline) if baseline else []

    pool = Pool(jobs)
    resolved = resolve_target(target, cmd, binary, config, adapter)
    inspection = inspect_target(resolved, load_features(), pool, profile, timeout)
    missing |= inspection.missing
    if show:
        return _show(first, missing)
    runner = (
        steered_runner(OracleNode(resolved.name, pool)) if steered else plain_runner(resolved, pool)
    )
    label = ("steered " if steered else "") + inspection.info.label

    def keep(finding: Finding) -> None:
        is_new = finding.path is None
        finding.path = write_case(finding, out, label, inspection.profile)
        if is_new:
            note(f"found {finding.path}")

    total = count or (None if seconds else _DEFAULT_COUNT)
    campaign = Campaign(
        Bench(runner, inspection.profile, pool, timeout),
        Limits(range(first, first + (total or _MAX_SEED)), seconds, findings),
        missing=missing,
        shrinks=shrink,
        oracle=_Oracle(inspection.profile, pool) if confirm else None,
        known=known,
        on_finding=keep,
    )
    try:
        _run(campaign, resolved.name, total, seconds or 0)
    finally:
        if json:
            files.write_text(json, summary.as_json(campaign, label, inspection.profile, first))
        text = summary.as_text(campaign, label, inspection.profile)
        files.summary_stream(json).write(text)
    raise typer.Exit(summary.exit_code(campaign))


def _run(campaign: Campaign, name: str, programs: int | None, seconds: float) -> None:
    """The bar counts programs, or seconds if there is no limit on programs."""
    unit, total = ("programs", programs) if programs else ("seconds", int(seconds))
    shown = 0
    with progress_bar(f"Fuzzing {name} ({unit})", total) as advance:

        def catch_up() -> None:
            nonlocal shown
            while shown < min(int(campaign.seconds), total):
                shown += 1
                advance()

        campaign.run(advance if programs else catch_up)


def _show(seed: int, missing: set[str]) -> None:
    for name, text in render(generate(seed, missing), f"seed-{seed}").items():
        print(f"// {name}\n{text}", end="")


def _known_cases(path: Path) -> list[Case]:
    known = load_baseline(path).known
    return load_cases([Path(name) for name in known]) if known else []


class _Oracle:
    """The pinned Node nearest to a profile, installed when the first finding needs it."""

    def __init__(self, profile: str, pool: Pool) -> None:
        self._profile = profile
        self._pool = pool
        self._lock = threading.Lock()

    def __call__(self) -> Bench:
        with self._lock:
            return self._bench

    @functools.cached_property
    def _bench(self) -> Bench:
        line = self._profile.partition(".")[0]
        pinned = refloop.pinned_profiles()
        nearest = max((name for name in pinned if name <= line), default=pinned[0])
        runner = steered_runner(OracleNode(nearest, self._pool))
        return Bench(runner, nearest, self._pool, 2 * _DEFAULT_TIMEOUT)
