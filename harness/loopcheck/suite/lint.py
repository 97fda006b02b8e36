"""Checks on the cases' text, the rules and the claims. Each check yields its complaints."""

import re
from collections.abc import Iterator

from loopcheck import files
from loopcheck.suite.cases import Case
from loopcheck.suite.features import detect_features, load_features, without_comments
from loopcheck.suite.header import parse_header, with_features
from loopcheck.suite.rules import Claim, Rule

_KEBAB = r"[a-z0-9]+(?:-[a-z0-9]+)*"


def fix_features(case: Case) -> bool:
    """Rewrite the `features` line to what the source uses. Returns whether the file changed."""
    fixed = with_features(case.source, detect_features(case.path, case.source))
    if fixed != case.source:
        files.write_text(case.path, fixed)
    return fixed != case.source


def check_case(case: Case, rules: dict[str, Rule]) -> Iterator[str]:
    header = parse_header(case.source)
    if not re.fullmatch(rf"{_KEBAB}\.[cm]js", case.path.name):
        yield "the name must be lower-case words joined by hyphens, ending in .cjs or .mjs"
    if not header.summary.endswith("."):
        yield "the header must open with a sentence that ends in a full stop"
    if header.rule is None:
        yield "the header has no `// rule:` line"
    elif header.rule not in rules:
        yield f"the rule {header.rule} is not in rules.toml"
    used = detect_features(case.path, case.source)
    if header.features is None:
        yield "the header has no `// features:` line (--fix adds it)"
    elif unknown := sorted(set(header.features) - set(load_features())):
        yield f"unknown features: {' '.join(unknown)}"
    elif sorted(header.features) != sorted(used):
        yield f"the features used are: {' '.join(used) or 'none'} (--fix rewrites the line)"


def check_duplicates(cases: list[Case]) -> Iterator[str]:
    first_with: dict[tuple[str, str], str] = {}
    for case in cases:
        code = case.path.suffix + "".join(without_comments(case.source).split())
        for what, text in (("code", code), ("sentence", case.summary)):
            first = first_with.setdefault((what, text), case.name)
            if text and first != case.name:
                yield f"{case.name}: has the same {what} as {first}"


def check_rules(rules: dict[str, Rule], cases: list[Case]) -> Iterator[str]:
    used = {case.rule for case in cases}
    for name, rule in rules.items():
        if not re.fullmatch(_KEBAB, name):
            yield f"rules.toml: {name}: the id must be lower-case words joined by hyphens"
        if not rule.text.endswith("."):
            yield f"rules.toml: {name}: the text must be a sentence that ends in a full stop"
        if (rule.basis == "observed") == bool(rule.cite):
            need = "takes no" if rule.cite else "needs a"
            yield f"rules.toml: {name}: the basis {rule.basis} {need} `cite`"
        if name not in used:
            yield f"rules.toml: {name}: no case shows this rule"


def check_claims(claims: dict[str, Claim], cases: list[Case]) -> Iterator[str]:
    names = {case.name for case in cases}
    for name, claim in claims.items():
        if not claim.evidence and not claim.native_test:
            yield f"claims.toml: {name}: needs `evidence` or a `native_test`"
        if bool(claim.native_test) != bool(claim.native_verdict):
            yield f"claims.toml: {name}: `native_test` and `native_verdict` go together"
        for evidence in claim.evidence:
            if evidence.case not in names:
                yield f"claims.toml: {name}: there is no case {evidence.case}"
            if [evidence.before, evidence.prints, evidence.never].count(None) != 2:
                yield f"claims.toml: {name}: evidence takes one of `before`, `prints` and `never`"
