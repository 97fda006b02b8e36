"""From a tree of statements to JavaScript that a person can read."""

import re
import textwrap
from itertools import count
from pathlib import Path

from loopcheck import files
from loopcheck.fuzz.form import ALTERNATIVES, CALLBACK
from loopcheck.fuzz.program import MAIN, Block, Program, Statement

_MODULES = {
    "assert": "assert",
    "crypto": "crypto",
    "dns": "dns",
    "events": "events",
    "fs": "fs",
    "fsPromises": "fs/promises",
    "net": "net",
    "timers": "timers",
    "timersPromises": "timers/promises",
    "url": "url",
    "util": "util",
    "workerThreads": "worker_threads",
}
_MODULE_USE = re.compile(rf"(?<![\w.])({'|'.join(_MODULES)})\.")


def render(program: Program, stem: str) -> dict[str, str]:
    """The text of each file by its relative path, the main one first."""
    renderer = _Renderer(program, stem)
    modules = [s.blocks[0] for s in program.statements if s.form.is_module]
    return {renderer.path(block): renderer.file(block) for block in (MAIN, *modules)}


def write(sources: dict[str, str], folder: Path) -> Path:
    """Returns the main file."""
    for name, text in sources.items():
        files.write_text(folder / name, text)
    return folder / next(iter(sources))


def numbering(program: Program) -> dict[int, int]:
    """The number that each statement has in labels and names: its place in reading order."""
    return {statement.id: number for number, statement in enumerate(program.below(MAIN), 1)}


class _Renderer:
    def __init__(self, program: Program, stem: str) -> None:
        self._program = program
        self._stem = stem
        self._numbers = numbering(program)
        self._globals: list[str] = []

    def path(self, block: Block) -> str:
        suffix = ".mjs" if self._program.is_esm else ".cjs"
        if block == MAIN:
            return self._stem + suffix
        return f"support/{self._stem}-{self._numbers[block.owner]}{suffix}"

    def file(self, block: Block) -> str:
        self._globals = []
        owner = self._program.owner(block)
        label = [self._log(owner, "module")] if owner and not owner.silent else []
        body = "\n".join([f"{line};" for line in label] + self._statements(block))
        load = (
            "import {} from 'node:{}';"
            if self._program.is_esm
            else "const {} = require('node:{}');"
        )
        head = [load.format(name, _MODULES[name]) for name in sorted({*_MODULE_USE.findall(body)})]
        if self._globals:
            head.append(f"let {', '.join(self._globals)};")
        return "\n".join([*head, body]) + "\n"

    def _statements(self, block: Block) -> list[str]:
        return [self._statement(statement) for statement in self._program.contents[block]]

    def _statement(self, statement: Statement) -> str:
        choices, slots = iter(statement.choices), count()
        code = ALTERNATIVES.sub(lambda m: m[1].split("|")[next(choices)], statement.form.code)
        names = self._names(statement, code)
        code = re.sub(r"\$keep |\$\w+", lambda found: names[found[0].strip()], code)
        code = CALLBACK.sub(lambda found: self._callback(statement, next(slots), found), code)
        return f"if ({names['$it']}) {code}" if self._is_far(statement) else code

    def _names(self, statement: Statement, code: str) -> dict[str, str]:
        names = {
            "$id": str(self._numbers[statement.id]),
            "$ownFile": "url.fileURLToPath(import.meta.url)"
            if self._program.is_esm
            else "__filename",
        }
        if statement.subject is not None:
            maker = self._program.by_id[statement.subject]
            names["$it"] = self._variable(maker, is_global=self._is_far(statement))
        if outer := self._program.provider(statement):
            names["$outer"] = f"{statement.form.inside}{self._numbers[outer.id]}"
        if statement.form.makes:
            names["$self"] = self._variable(statement, is_global=False)
            names["$keep"] = self._assignment(statement, "$self" in code)
        if statement.form.is_module:
            path = self.path(statement.blocks[0])
            path = path if statement.block == MAIN else Path(path).name
            names["$load"] = (
                f"import './{path}';" if self._program.is_esm else f"require('./{path}');"
            )
        return names

    def _is_far(self, statement: Statement) -> bool:
        """Whether its handle is out of scope or may not exist yet, and so is kept in a global."""
        maker = self._program.by_id.get(statement.subject or 0)
        return maker is not None and not self._program.sees(statement, maker)

    def _variable(self, maker: Statement, *, is_global: bool) -> str:
        name = f"{maker.form.makes}{self._numbers[maker.id]}"
        return f"last{name.capitalize()}" if is_global else name

    def _assignment(self, maker: Statement, uses_itself: bool) -> str:
        distances = {self._is_far(s) for s in self._program.statements if s.subject == maker.id}
        text = ""
        if uses_itself or False in distances:
            text += f"const {self._variable(maker, is_global=False)} = "
        if True in distances:
            self._globals.append(self._variable(maker, is_global=True))
            text += f"{self._globals[-1]} = "
        return text

    def _log(self, statement: Statement, label: str, shown: str | None = None) -> str:
        values = f", {shown}" if shown else ""
        return f"console.log('{label} {self._numbers[statement.id]}'{values})"

    def _callback(self, statement: Statement, slot: int, found: re.Match[str]) -> str:
        block = Block(statement.id, slot)
        log = (
            None
            if slot in statement.silent
            else self._log(statement, *found.group("label", "shown"))
        )
        lines = [found["opening"]] if found["opening"] else []
        if self._needs_guard(statement, block):
            self._globals.append(f"{found['label']}{self._numbers[statement.id]}Calls = 0")
            lines.append(f"if ({self._globals[-1].split()[0]}++) return;")
        lines += self._statements(block)
        if not lines:
            return log or "{}"
        line_start = found.string[: found.start()].rpartition("\n")[2]
        margin = " " * (len(line_start) - len(line_start.lstrip()))
        body = "\n".join([f"{log};", *lines] if log else lines)
        return "{\n" + textwrap.indent(body, margin + "  ") + f"\n{margin}}}"

    def _needs_guard(self, statement: Statement, block: Block) -> bool:
        """A callback that could bring about its own next call runs its statements only once."""
        inner = list(self._program.below(block))
        if statement.form.makes == "timer":
            return any(s.form.revives for s in inner)
        return statement.form.repeats and any(
            s.form.provokes or statement.form.provokes for s in inner
        )
