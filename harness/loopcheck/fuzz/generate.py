"""Growing a program from a seed.

Each seed draws some forms of one topic and then uses only those (swarm testing). A program that
drew from all of them would seldom hold the three or four statements that one rule is about.
"""

import functools
import random
from collections.abc import Collection, Sequence
from itertools import product
from pathlib import Path

from loopcheck.fuzz.form import Topic, load_forms, load_topics
from loopcheck.fuzz.program import MAIN, Block, Program, Statement
from loopcheck.fuzz.render import render
from loopcheck.suite.features import detect_features

_SMALLEST = 3
# Of programs that add forms from outside their topic.
_MIXED_SHARE = 0.35
_COMPANY_SHARE = 0.7
_MAX_DEPTH = 5
_MAX_TRIPS = 12
# The most that a form that loops runs its callback.
_TURNS = 5
_PLACES_TRIED = 4


def generate(seed: int, missing: Collection[str] = ()) -> Program:
    """The program of this seed for a target that lacks the features in `missing`."""
    return _Grower(seed, frozenset(missing)).grow()


@functools.cache
def features_of(kind: str) -> frozenset[str]:
    """The features that any of a form's alternatives uses."""
    forms = load_forms()
    if forms[kind].inside:
        return features_of("server")
    features: set[str] = set()
    for choices in product(*(range(len(options)) for options in forms[kind].alternatives)):
        statements = [Statement(2, kind, MAIN, choices, 1 if forms[kind].uses else None)]
        if forms[kind].uses:
            maker = _makers(forms[kind].uses)[0]
            statements.insert(0, Statement(1, maker, MAIN, (0,) * len(forms[maker].alternatives)))
        source = render(Program(False, tuple(statements)), "form")["form.cjs"]
        features.update(detect_features(Path("/form.cjs"), source))
    return frozenset(features)


def _makers(handle: str | None) -> list[str]:
    return [kind for kind, form in load_forms().items() if form.makes == handle]


def _is_too_costly(program: Program, added: Statement) -> bool:
    def loops(statement: Statement) -> int:
        return sum(s.form.loops for s in program.path(statement))

    trips = sum(s.form.trips * _TURNS ** loops(s) for s in program.statements if s.form.trips)
    return trips > _MAX_TRIPS or loops(added) > 1 or len(list(program.path(added))) > _MAX_DEPTH


class _Grower:
    def __init__(self, seed: int, missing: frozenset[str]) -> None:
        self._random = dice = random.Random(seed)
        self._forms = {
            kind: form
            for kind, form in load_forms().items()
            if not (missing and missing & features_of(kind))
        }
        self._may_await_at_top = "top-level-await" not in missing
        topics = list(load_topics().values())
        self._topic, other = dice.choices(topics, [topic.weight for topic in topics], k=2)
        self._program = Program(dice.random() < self._topic.esm_share and "esm" not in missing)
        kept = dice.choice((0.4, 0.6, 0.8))
        self._themes = self._some_of(self._topic, kept)
        if dice.random() < _MIXED_SHARE:
            self._themes += self._some_of(other, kept / 2) + self._draw(list(self._forms), 1)
        witnesses = [kind for kind, form in self._forms.items() if form.witness]
        self._witnesses = self._draw(witnesses, dice.randint(2, 5)) or ["log"]
        self._theme_share = dice.choice((0.5, 0.7, 0.85)) if self._themes else 0
        self._nesting = self._topic.nesting + dice.choice((-0.15, 0, 0.15))
        # A program's statements mostly agree on their delays, so that timers meet in one list.
        self._habits: dict[tuple[str, int], list[int]] = {}

    def grow(self) -> Program:
        size = self._random.randint(_SMALLEST, self._topic.largest)
        for _ in range(3 * size):
            if len(self._program.statements) >= size:
                break
            is_theme = self._random.random() < self._theme_share
            self._add(self._random.choice(self._themes if is_theme else self._witnesses))
        return self._program

    def _some_of(self, topic: Topic, share: float) -> list[str]:
        return [k for k in topic.forms if self._random.random() < share and k in self._forms]

    def _draw(self, kinds: Sequence[str], count: int) -> list[str]:
        weights = [self._forms[kind].weight for kind in kinds]
        return self._random.choices(kinds, weights, k=count) if any(weights) else []

    def _add(self, kind: str, subject: Statement | None = None) -> Statement | None:
        """Add a statement along with what it needs and wants. None if there is no room for it."""
        form = self._forms[kind]
        if form.uses and not (subject := subject or self._subject(form.uses)):
            return None
        for _ in range(_PLACES_TRIED):
            block = self._block_for(kind, subject)
            if block and (statement := self._insert(kind, block, subject)):
                self._add_wanted(statement, subject)
                self._add_company(statement)
                return statement
        return None

    def _subject(self, handle: str) -> Statement | None:
        existing = [s for s in self._program.statements if s.form.makes == handle]
        if existing and self._random.random() < 0.85:
            return self._random.choice(existing)
        makers = [kind for kind in _makers(handle) if kind in self._forms]
        return self._add((self._draw(makers, 1) or makers)[0]) if makers else None

    def _add_wanted(self, statement: Statement, subject: Statement | None) -> None:
        wanted = [kind for kind in statement.form.wants if kind in self._forms]
        is_met = any(s.kind in wanted for s in self._program.statements)
        if wanted and not is_met and self._random.random() < 0.9:
            kind = self._random.choice(wanted)
            handle = statement if statement.form.makes else subject
            self._add(kind, handle if self._forms[kind].uses else None)

    def _add_company(self, statement: Statement) -> None:
        form, dice = statement.form, self._random
        present = {s.kind for s in self._program.contents[statement.block]}
        if form.beside and present.isdisjoint(form.beside) and dice.random() < _COMPANY_SHARE:
            self._add_at(dice.choice(form.beside), statement.block)
        for block in statement.blocks:
            if form.holds and dice.random() < _COMPANY_SHARE:
                self._add_at(dice.choice(form.holds), block)

    def _add_at(self, kind: str, block: Block) -> None:
        if kind not in self._forms:
            return
        handle = self._forms[kind].uses
        subject = self._subject(handle) if handle else None
        if statement := self._insert(kind, block, subject):
            self._add_wanted(statement, subject)

    def _block_for(self, kind: str, subject: Statement | None) -> Block | None:
        form, dice = self._forms[kind], self._random
        if form.is_setup or form.is_module:
            return MAIN
        if form.inside:
            scoped = self._scoped_blocks(form.inside)
            if not scoped and "server" in self._forms and self._add("server"):
                scoped = self._scoped_blocks(form.inside)
            return self._descend(dice.choice(scoped), self._nesting / 2) if scoped else None
        if form.awaits and not (self._program.is_esm and dice.random() < 0.7):
            bodies = [s for s in self._program.statements if s.form.is_async]
            body = dice.choice(bodies) if bodies else self._add("async-function")
            return body.blocks[0] if body else None
        if subject and dice.random() < 0.8:
            return self._descend(subject.block, 0.55)
        if form.is_last:
            return self._descend(MAIN, 0.5, least=int(dice.random() < 0.9))
        if self._program.statements and dice.random() < 0.4:
            # Beside or inside the newest statement, since neighbours are what rules put in order.
            newest = max(self._program.statements, key=lambda s: s.id)
            return dice.choice([newest.block, *newest.blocks])
        return self._descend(MAIN, self._nesting)

    def _scoped_blocks(self, scope: str) -> list[Block]:
        return [
            block
            for statement in self._program.statements
            for block in statement.blocks
            if statement.form.scopes[block.slot] == scope
        ]

    def _descend(self, block: Block, chance: float, least: int = 0) -> Block:
        while least > 0 or self._random.random() < chance:
            inner = [b for statement in self._program.contents[block] for b in statement.blocks]
            if not inner:
                break
            block, least = self._random.choice(inner), least - 1
        return block

    def _insert(self, kind: str, block: Block, subject: Statement | None) -> Statement | None:
        form, statements = self._forms[kind], list(self._program.statements)
        number = len(statements) + 1
        statement = Statement(
            number, kind, block, self._choices(kind), subject.id if subject else None
        )
        siblings = self._program.contents[block]
        closing = next((s for s in siblings if s.form.is_last), None)
        if form.is_last and closing:
            return None
        if form.is_setup or form.is_module:
            position = 0
        elif siblings and not (form.is_last or subject) and self._random.random() < 0.3:
            position = statements.index(self._random.choice(siblings))
        else:
            position = statements.index(closing) if closing else len(statements)
        statements.insert(position, statement)
        grown = Program(self._program.is_esm, tuple(statements))
        if not grown.is_valid or _is_too_costly(grown, statement):
            return None
        owner = grown.owner(block)
        if form.awaits and not (self._may_await_at_top or (owner and owner.form.is_async)):
            return None
        self._program = grown
        return statement

    def _choices(self, kind: str) -> tuple[int, ...]:
        choices = []
        for index, options in enumerate(self._forms[kind].alternatives):
            if (kind, index) not in self._habits:
                favourites = self._random.choices(range(len(options)), k=self._random.randint(1, 4))
                self._habits[kind, index] = favourites
            choices.append(self._random.choice(self._habits[kind, index]))
        return tuple(choices)
