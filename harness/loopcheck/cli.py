"""The command line. Only the verb that was asked for is imported, so that start-up stays short."""

import contextlib
import functools
import importlib
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from loopcheck import __version__
from loopcheck.errors import ExitCode, LoopcheckError

VERBS = {
    "run": "Run cases on a target and judge what it prints.",
    "explain": "Show the orders that a program allows, or why one is forbidden.",
    "fuzz": "Search for divergences with generated programs.",
    "list": "List the cases, or the targets.",
    "report": "Turn results into an HTML or Markdown report.",
    "diff": "Compare two results.",
    "merge": "Join the results of a sharded run.",
    "export": "Write the cases and their allowed sets for another runner.",
    "oracle": "Check the allowed sets against real Node.",
    "lint": "Check the cases' headers, the rules and the claims.",
}


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"loopcheck {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Check whether an event loop runs callbacks in an order that Node.js allows.

    Exit codes: 0 conforms, 1 diverges, 2 bad usage or input, 3 undecided.
    """


def _placeholder() -> None:
    """Stands in the list of verbs for one that is not being run."""


def _fail(error: Exception) -> NoReturn:
    message = str(error)
    if isinstance(error, OSError) and error.strerror:
        message = f"{error.filename or 'cannot go on'}: {error.strerror}"
    with contextlib.suppress(OSError):
        print(f"loopcheck: {message}", file=sys.stderr)
    # Python flushes stdout again at exit, and would report the same fault a second time.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(ExitCode.BAD_INPUT)


def _reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    """Left to typer, a closed stdout would exit with 1, which here means a divergence."""

    @functools.wraps(command)
    def guarded(**options: object) -> None:
        try:
            try:
                command(**options)
            finally:
                sys.stdout.flush()
        except (LoopcheckError, OSError) as error:
            _fail(error)

    return guarded


def _build(words: list[str]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(_root)
    for verb, summary in VERBS.items():
        command: Callable[..., None] = _placeholder
        if verb in words:
            module = importlib.import_module(f"loopcheck.commands.{verb}")
            command = _reporting_errors(module.command)
        app.command(verb, short_help=summary)(command)
    return app


def main() -> None:
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    if sys.stdout is None:
        print("loopcheck: stdout is closed", file=sys.stderr)
        sys.exit(ExitCode.BAD_INPUT)
    # A cancelled CI job gets the same clean-up as Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    completing = "_LOOPCHECK_COMPLETE" in os.environ
    typed = os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS", "")
    try:
        _build(typed.split()[1:2] if completing else sys.argv[1:2])(prog_name="loopcheck")
    except OSError as error:
        _fail(error)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
