"""The rules that cases show, and the textbook claims that they test."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from loopcheck import files, paths
from loopcheck.model import Basis


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    basis: Basis
    cite: str | None = None


class Evidence(Struct, frozen=True, forbid_unknown_fields=True):
    """What a claim predicts for one case: exactly one of `before`, `prints` and `never`."""

    case: str
    before: tuple[str, str] | None = None
    prints: str | None = None
    never: str | None = None


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    note: str
    evidence: tuple[Evidence, ...] = ()
    native_test: str | None = None
    # What the passing native test shows about the claim.
    native_verdict: Literal["holds", "fails"] | None = None


class _RulesFile(Struct, forbid_unknown_fields=True):
    rules: dict[str, Rule]


class _ClaimsFile(Struct, forbid_unknown_fields=True):
    claims: dict[str, Claim]


def load_rules(folder: Path = paths.CASES) -> dict[str, Rule]:
    return files.load_toml(folder / "rules.toml", _RulesFile).rules


def load_claims(folder: Path = paths.CASES) -> dict[str, Claim]:
    path = folder / "claims.toml"
    return files.load_toml(path, _ClaimsFile).claims if path.exists() else {}
