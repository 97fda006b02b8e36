"""Making a program smaller and plainer for as long as it still shows a divergence."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from loopcheck.fuzz.form import load_forms
from loopcheck.fuzz.program import Program, Statement

type Edit = Callable[[Program, Statement], Iterator[list[Statement]]]


def shrink(program: Program, still_diverges: Callable[[Program], bool]) -> Program:
    """The last candidate that `still_diverges` accepted: no single edit improves on it."""
    tried = {program}
    improved = True
    while improved:
        improved = False
        for edit in _EDITS:
            # Outer statements first, since one that goes takes all that it holds along.
            for original in sorted(program.statements, key=lambda s: len(list(program.path(s)))):
                if original.id not in program.by_id:
                    continue
                edits = edit(program, program.by_id[original.id])
                for candidate in map(program.with_statements, edits):
                    if candidate in tried or not candidate.is_valid:
                        continue
                    tried.add(candidate)
                    if still_diverges(candidate):
                        program, improved = candidate, True
                        break
        as_script = Program(False, program.statements)
        if program.is_esm and as_script.is_valid and still_diverges(as_script):
            program, improved = as_script, True
    return program


def _remove(program: Program, statement: Statement) -> Iterator[list[Statement]]:
    yield _replacing(program, statement)


def _unwrap(program: Program, statement: Statement) -> Iterator[list[Statement]]:
    """Put the statements of its callbacks in its place."""
    inner = [s for block in statement.blocks for s in program.contents[block]]
    if inner:
        moved = [replace(s, block=statement.block) for s in inner]
        yield [s for s in _replacing(program, statement, *moved) if s not in inner]


def _lift(program: Program, statement: Statement) -> Iterator[list[Statement]]:
    """Move it out of its callback, to just after the statement that held it."""
    if owner := program.owner(statement.block):
        lifted = replace(statement, block=owner.block)
        yield [s for s in _replacing(program, owner, owner, lifted) if s != statement]


def _simplify(program: Program, statement: Statement) -> Iterator[list[Statement]]:
    for kind in reversed(list(_plainer_kinds(statement))):
        choices = (0,) * len(load_forms()[kind].alternatives)
        yield _replacing(program, statement, replace(statement, kind=kind, choices=choices))
    for index, choice in enumerate(statement.choices):
        if choice:
            choices = (*statement.choices[:index], 0, *statement.choices[index + 1 :])
            yield _replacing(program, statement, replace(statement, choices=choices))


def _silence(program: Program, statement: Statement) -> Iterator[list[Statement]]:
    """Drop a label that takes a line of its own."""
    for block in statement.blocks:
        if block.slot not in statement.silent and program.contents[block]:
            quiet = replace(statement, silent=statement.silent | {block.slot})
            yield _replacing(program, statement, quiet)


def _plainer_kinds(statement: Statement) -> Iterator[str]:
    kind = statement.form.like
    while kind:
        yield kind
        kind = load_forms()[kind].like


def _replacing(program: Program, old: Statement, *new: Statement) -> list[Statement]:
    position = program.statements.index(old)
    return [*program.statements[:position], *new, *program.statements[position + 1 :]]


_EDITS: tuple[Edit, ...] = (_remove, _unwrap, _simplify, _lift, _silence)
