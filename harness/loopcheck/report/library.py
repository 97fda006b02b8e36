"""The programs behind a report, and what the reference allows for them under each profile."""

from collections.abc import Iterable
from pathlib import Path

from loopcheck import files, refloop
from loopcheck.errors import LoopcheckError
from loopcheck.model import CaseResult
from loopcheck.progress import progress_bar
from loopcheck.refloop import AllowedSet
from loopcheck.running.pool import Pool
from loopcheck.running.referee import clipped, explore_all
from loopcheck.suite.cases import locate


class Library:
    """A result names its cases and does not hold them, so some may not be at hand."""

    def __init__(self, names: Iterable[str], pool: Pool) -> None:
        self.paths: dict[str, Path] = {}
        self.sources: dict[str, str] = {}
        for name in sorted(set(names)):
            self._find(name)
        self.profiles = refloop.pinned_profiles()
        self.sets: dict[str, dict[str, AllowedSet]] = {name: {} for name in self.paths}
        self._pool = pool
        for profile in self.profiles:
            self.explore(profile, list(self.paths))

    def _find(self, name: str) -> None:
        try:
            path = locate(Path(name)) if name.endswith(files.PROGRAM_SUFFIXES) else None
            if path and path.is_file():
                self.sources[name], self.paths[name] = files.read_text(path), path
        except (LoopcheckError, OSError):
            return

    def explore(self, profile: str, names: Iterable[str]) -> None:
        wanted = [name for name in names if name in self.paths and profile not in self.sets[name]]
        with progress_bar(f"Exploring on {profile}", len(wanted)) as advance:
            sets = explore_all([self.paths[name] for name in wanted], profile, self._pool, advance)
        for name, allowed in zip(wanted, sets, strict=True):
            self.sets[name][profile] = allowed

    def current(self, result: CaseResult, profile: str) -> AllowedSet | None:
        """Today's allowed set, unless the program or the reference has changed since the run."""
        allowed = self.sets.get(result.case, {}).get(profile)
        if allowed is None or len(allowed.outcomes) != result.allowed_count:
            return None
        outcomes = {(clipped(one.stdout), one.exit) for one in allowed.outcomes}
        is_same = all((one.stdout, one.exit) in outcomes for one in result.allowed)
        return allowed if is_same else None
