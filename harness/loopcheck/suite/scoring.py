"""Which cases earn a score: those that a wrong loop could fail."""

import math
import re
from collections import Counter

from loopcheck.model import LATE_MS
from loopcheck.refloop import AllowedSet
from loopcheck.suite.cases import Case
from loopcheck.suite.features import without_comments

_LOGGED_LITERAL = re.compile(r"""console\.log\(\s*(['"])([^'"\\%]*)\1\s*\)""")


def is_scored(case: Case, allowed: AllowedSet) -> bool:
    """Whether the case forbids some order of its lines, or pins whether a line appears.

    An order that needs a long stall counts as forbidden, since printing only that one is `late`.
    """
    if allowed.error:
        return False
    least = min((outcome.stall_ms for outcome in allowed.outcomes), default=0)
    prompt = {o.stdout for o in allowed.outcomes if o.stall_ms - least <= LATE_MS}
    if len(prompt) == 1:
        return True
    orders = Counter(tuple(sorted(stdout)) for stdout in prompt)
    if any(count < _arrangements(lines) for lines, count in orders.items()):
        return True
    printable = {found[2] for found in _LOGGED_LITERAL.finditer(without_comments(case.source))}
    return bool(printable.difference(*prompt))


def _arrangements(lines: tuple[str, ...]) -> int:
    repeats = math.prod(math.factorial(count) for count in Counter(lines).values())
    return math.factorial(len(lines)) // repeats
