"""Messages and progress bars on stderr."""

import contextlib
import sys
from collections.abc import Callable, Iterator


def note(message: str) -> None:
    # One write, so that the lines of two threads cannot run together.
    sys.stderr.write(f"loopcheck: {message}\n")


@contextlib.contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function to call after each step. Shows nothing unless stderr is a terminal."""
    if not total or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(title), total=total)
        yield lambda: bar.advance(task)
