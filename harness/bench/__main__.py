"""Prints the speed table as Markdown."""

import random
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from bench.rows import GROUPS, Bench
from bench.timing import measure
from loopcheck.targets.install import node_binary
from loopcheck.targets.target import resolve_target


def main(
    groups: Annotated[list[str] | None, typer.Argument(help=", ".join(GROUPS))] = None,
    node: Annotated[Path | None, typer.Option(help="One more Node build to consider.")] = None,
    seed: Annotated[int | None, typer.Option(help="Default: fresh inputs each time.")] = None,
) -> None:
    if unknown := set(groups or ()) - set(GROUPS):
        raise typer.BadParameter(f"no group is named {', '.join(unknown)}")
    seed = random.randrange(1 << 16) if seed is None else seed
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "empty.cjs").touch()
        nodes = [Path(each) for each in (node, shutil.which("node"), node_binary("node24")) if each]
        fastest = min(nodes, key=lambda each: measure([each, "empty.cjs"], folder, 15).median)
        bun = Path(resolve_target("bun", None, None, None).command(folder)[0])
        node_version, bun_version = (
            subprocess.check_output([each, "--version"], text=True).strip()
            for each in (fastest, bun)
        )
        print(f"Node {node_version}, Bun {bun_version}, seed {seed}\n")
        print("| work | ours | peer | peer's time over ours |\n| --- | --- | --- | --- |")
        bench = Bench(folder, fastest, bun, random.Random(seed))
        for group in groups or GROUPS:
            for row in GROUPS[group](bench):
                print("|", " | ".join(row), "|", flush=True)


typer.run(main)
