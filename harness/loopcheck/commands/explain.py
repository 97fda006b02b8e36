import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from loopcheck import files
from loopcheck.commands import options
from loopcheck.errors import LoopcheckError
from loopcheck.explain import orders, terminal
from loopcheck.explain.explanation import Explanation
from loopcheck.explain.pasted import diagnose_pasted, read_output
from loopcheck.explain.program import STDIN, opened
from loopcheck.model import DEFAULT_PROFILE
from loopcheck.refloop import AllowedSet


def command(
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A program or a case. Default: stdin.")
    ] = None,
    output: Annotated[
        Path | None, Option(metavar="SEEN", help="Judge the output in this file; - is stdin.")
    ] = None,
    exit_code: Annotated[
        int | None,
        Option("--exit", min=0, max=255, metavar="N", help="Its exit code. Default: any."),
    ] = None,
    target: Annotated[
        str | None, Option("--target", metavar="TARGET", help="Run it here and judge the output.")
    ] = None,
    cmd: options.Cmd = None,
    adapter: options.Adapter = None,
    binary: options.Binary = None,
    config: options.Config = None,
    runs: Annotated[int, Option(min=1, metavar="N", help="Runs on the target.")] = 5,
    timeout: options.Timeout = 10,
    profile: options.ProfileOption = None,
    compare: Annotated[
        bool, Option("--compare", help="Show which profiles allow which orders.")
    ] = False,
    order: Annotated[
        list[int] | None, Option(min=1, metavar="N", help="Show only this order. Repeatable.")
    ] = None,
    show_all: Annotated[bool, Option("--all", help="Show every order and every row.")] = False,
    replay: Annotated[
        int | None, Option(min=1, metavar="N", help="Steer real Node along this order.")
    ] = None,
    esm: Annotated[bool, Option("--esm", help="The program on stdin is an ES module.")] = False,
    max_seconds: Annotated[
        float, options.seconds_option("--max-seconds", "The time limit of the search.")
    ] = 10,
    html: Annotated[
        Path | None, Option(metavar="OUT", help="Also draw the timelines as lanes by phase.")
    ] = None,
    json: options.JsonFlag = False,
) -> None:
    """Show the orders that Node allows for a program, or judge one output and say why."""
    targets = sum(one is not None for one in (target, cmd, adapter))
    is_live = targets > 0
    if (output is not None) + targets + (bool(order) or replay is not None) > 1:
        raise LoopcheckError(
            "give only one of --output, --target, --cmd, --adapter, and --order or --replay"
        )
    if exit_code is not None and output is None:
        raise LoopcheckError("--exit goes with --output")
    if (binary or config) and not is_live:
        raise LoopcheckError("--binary and --config go with --target")
    if file is None and sys.stdin.isatty():
        raise LoopcheckError("give a FILE, or - to paste a program")
    if (file or STDIN) == output == STDIN:
        raise LoopcheckError("stdin cannot hold both the program and its output")
    if html:
        files.check_output(html, is_json=False, inputs=[file, output])

    with opened(file or STDIN, esm, profile or DEFAULT_PROFILE) as (program, name):
        found = Explanation.of(name, profile or DEFAULT_PROFILE)
        if output is not None:
            found.outputs = [
                diagnose_pasted(program, found.profile, read_output(output), exit_code)
            ]
        elif is_live:
            from loopcheck.explain.live import run_target
            from loopcheck.targets.target import resolve_target

            # A program that the reference refuses is not worth installing a runtime for.
            _explore(program, found.profile, 0.01)
            resolved = resolve_target(target, cmd, binary, config, adapter)
            run_target(found, program, resolved, profile, runs, timeout)
        elif order or replay or html or not compare:
            allowed = _explore(program, found.profile, max_seconds)
            wanted = [*([replay] if replay else ()), *(order or ())]
            found.orders = orders.list_orders(program, found.profile, allowed, wanted, show_all)
        if compare:
            found.comparison = orders.compare_profiles(program, max_seconds)
        if replay and found.orders:
            from loopcheck.explain.live import replay_order

            found.replay = replay_order(program, found.profile, found.orders.shown[0])
        if html:
            from loopcheck.explain.page import render

            files.write_text(html, render(found, program))
    if not files.is_stdout(html):
        sys.stdout.write(files.to_json(found) if json else terminal.render(found, show_all))
    raise typer.Exit(found.exit_code)


def _explore(program: Path, profile: str, seconds: float) -> AllowedSet:
    allowed = orders.explore(program, profile, seconds)
    if allowed.error:
        raise LoopcheckError(str(allowed.error))
    return allowed
