from typing import Annotated

import typer

from loopcheck import files
from loopcheck.commands.options import Bases, Config, JsonFlag, Paths, Rules, Topics
from loopcheck.formats.text import columns
from loopcheck.suite.cases import load_cases
from loopcheck.suite.selection import select
from loopcheck.targets.definition import load_definitions


def command(
    paths: Paths = None,
    topic: Topics = None,
    rule: Rules = None,
    basis: Bases = None,
    targets: Annotated[bool, typer.Option("--targets", help="List the targets instead.")] = False,
    config: Config = None,
    json: JsonFlag = False,
) -> None:
    """List the cases with their rules, or the targets."""
    entries: list[dict[str, object]]
    if targets:
        shown = ["name", "description"]
        entries = [
            {"name": name, "description": definition.description, "command": definition.command}
            for name, (definition, _) in load_definitions(config).items()
        ]
    else:
        shown = ["case", "rule", "basis"]
        cases = select(load_cases(paths or ()), topic, rule, basis)
        entries = [{**case.listing(), "path": str(case.path)} for case in cases]
    if json:
        key = "targets" if targets else "cases"
        print(files.to_json({"format": files.FORMAT, key: entries}), end="")
    else:
        print("\n".join(columns([[str(e[key] or "-") for key in shown] for e in entries])))
