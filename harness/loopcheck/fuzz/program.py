"""A generated program as a tree of statements, and the conditions under which it always ends."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from loopcheck.fuzz.form import Form, load_forms

# Callbacks that never run between two immediates of one batch.
_OUTSIDE_DRAINS = ("immediate", "timeout", "interval", "stat")


class Block(NamedTuple):
    """A callback of the statement with the id `owner`."""

    owner: int
    slot: int


MAIN = Block(0, 0)


class Statement(Struct, frozen=True):
    id: int
    kind: str
    block: Block
    # Which of each set of alternatives in the form's code.
    choices: tuple[int, ...] = ()
    # The id of the statement whose handle this one acts on.
    subject: int | None = None
    # The slots whose callbacks print no label.
    silent: frozenset[int] = frozenset()

    @property
    def form(self) -> Form:
        return load_forms()[self.kind]

    @property
    def blocks(self) -> list[Block]:
        return [Block(self.id, slot) for slot in range(len(self.form.scopes))]


class Program(Struct, frozen=True, dict=True):
    """Each statement names the block that holds it. Those of one block stand in their order."""

    is_esm: bool
    statements: tuple[Statement, ...] = ()

    @functools.cached_property
    def by_id(self) -> dict[int, Statement]:
        return {statement.id: statement for statement in self.statements}

    @functools.cached_property
    def contents(self) -> dict[Block, list[Statement]]:
        contents = defaultdict(list)
        for statement in self.statements:
            contents[statement.block].append(statement)
        return contents

    def owner(self, block: Block) -> Statement | None:
        return self.by_id.get(block.owner)

    def path(self, statement: Statement) -> Iterator[Statement]:
        """The statement, and then each one around it."""
        current: Statement | None = statement
        while current:
            yield current
            current = self.owner(current.block)

    def below(self, block: Block) -> Iterator[Statement]:
        for statement in self.contents[block]:
            yield statement
            for inner in statement.blocks:
                yield from self.below(inner)

    def file_of(self, statement: Statement) -> Block:
        modules = (s for s in self.path(statement) if s.form.is_module and s is not statement)
        return next((module.blocks[0] for module in modules), MAIN)

    def provider(self, statement: Statement) -> Statement | None:
        """The nearest statement around it whose callback has the scope that it needs."""
        wanted = statement.form.inside
        around = pairwise(self.path(statement)) if wanted else ()
        return next((o for inner, o in around if o.form.scopes[inner.block.slot] == wanted), None)

    def sees(self, user: Statement, maker: Statement) -> bool:
        """Whether `maker` has always run, in an enclosing scope, by the time that `user` does."""
        siblings = self.contents[maker.block]
        return any(s in siblings[siblings.index(maker) :] for s in self.path(user))

    def with_statements(self, statements: list[Statement]) -> "Program":
        """A program of these, less any that have lost their block or their subject."""
        while True:
            blocks = {MAIN, *(block for statement in statements for block in statement.blocks)}
            subjects = {None, *(statement.id for statement in statements)}
            kept = [s for s in statements if s.block in blocks and s.subject in subjects]
            if len(kept) == len(statements):
                return Program(self.is_esm, tuple(kept))
            statements = kept

    @property
    def is_valid(self) -> bool:
        """Whether it is JavaScript that ends under every schedule, given the guards of `render`."""
        fits = all(map(self._fits, self.statements))
        return fits and not self._may_hang_node() and not self._may_strand_a_socket()

    def _fits(self, statement: Statement) -> bool:
        form, owner = statement.form, self.owner(statement.block)
        at_top = not owner or owner.form.is_module
        if form.is_module and not at_top:
            return False
        if form.awaits and not ((at_top and self.is_esm) or (owner and owner.form.is_async)):
            return False
        if form.throws and owner and owner.form.fragile:
            return False
        if form.inside and not self.provider(statement):
            return False
        if statement.subject is None:
            return not form.uses
        maker = self.by_id[statement.subject]
        return maker.form.makes == form.uses and self.file_of(maker) == self.file_of(statement)

    def _may_hang_node(self) -> bool:
        """Node spins if an exception interrupts a batch whose next immediate is cleared."""
        owners = (self.owner(s.block) for s in self.statements if s.form.cancels)
        return any(s.form.throws for s in self.statements) and any(
            owner and owner.kind not in _OUTSIDE_DRAINS for owner in owners
        )

    def _may_strand_a_socket(self) -> bool:
        """An exit listener that throws undoes `process.exit()`, but ticks never run again."""
        return (
            any(s.kind == "exit" for s in self.statements)
            and any(s.form.rule.startswith("net-") for s in self.statements)
            and any(
                around.kind == "exit-listener"
                for s in self.statements
                if s.form.throws
                for around in self.path(s)
            )
        )
