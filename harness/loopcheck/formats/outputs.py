"""Delivering a result: its files, its summary and its exit code."""

import importlib
from collections.abc import Sequence
from pathlib import Path

from loopcheck import files
from loopcheck.errors import ExitCode, LoopcheckError
from loopcheck.formats import terminal, text
from loopcheck.model import RunResult


class Outputs:
    def __init__(self, inputs: Sequence[Path | None] = (), **wanted: Path | None) -> None:
        """Takes a path for each format, and refuses a bad one before any work is done."""
        self._paths = {name: path for name, path in wanted.items() if path}
        places = {"-" if files.is_stdout(path) else path.resolve() for path in self._paths.values()}
        if len(places) < len(self._paths):
            raise LoopcheckError("two formats cannot be written to the same place")
        for name, path in self._paths.items():
            files.check_output(path, is_json=name == "json", inputs=inputs)

    def deliver(self, run: RunResult, verbose: bool = False) -> ExitCode:
        """A destination that fails does not cost the others, since a run can take minutes."""
        failures = []
        for name, path in self._paths.items():
            try:
                files.write_text(path, _render(name, run))
            except LoopcheckError as error:
                failures.append(str(error))
        stream = files.summary_stream(*self._paths.values())
        stream.write(terminal.render(run, stream, verbose))
        if failures:
            raise LoopcheckError("; ".join(failures))
        return _exit_code(run)


def _render(name: str, run: RunResult) -> str:
    if name == "json":
        return files.to_json(run)
    return str(importlib.import_module(f"loopcheck.formats.{name}").render(run))


def _exit_code(run: RunResult) -> ExitCode:
    if errors := [result.error for result in run.results if result.error]:
        count = text.counted(len(errors), "program")
        raise LoopcheckError(f"the reference cannot judge {count}: {text.visible(errors[0])}")
    failing = {result.verdict for result in run.results if result.fails}
    if failing:
        return ExitCode.UNDECIDED if failing == {"undecided"} else ExitCode.DIVERGES
    if not run.shard and all(result.verdict == "unsupported" for result in run.results):
        raise LoopcheckError("nothing was checked: the target supports none of these cases")
    return ExitCode.CONFORMS
