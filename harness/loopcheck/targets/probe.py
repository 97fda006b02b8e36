"""Finding out what a target is and what it can do, once before any case runs."""

import re
import shlex
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from loopcheck import paths, refloop
from loopcheck.errors import LoopcheckError
from loopcheck.model import DEFAULT_PROFILE, TargetInfo
from loopcheck.running.pool import Pool
from loopcheck.running.process import DEFAULT_TIMEOUT, Execution
from loopcheck.suite.features import load_features
from loopcheck.targets.adapter import protocol_error
from loopcheck.targets.target import Target

_OLDEST_MODELLED_NODE = 18


class Inspection(Struct, frozen=True):
    info: TargetInfo
    profile: str
    # False for a Node that is older than every profile.
    modelled: bool
    missing: frozenset[str]


def inspect_target(
    target: Target,
    features: Iterable[str],
    pool: Pool,
    profile: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Inspection:
    """Probe for these features, and choose the profile unless one is given."""
    known = load_features()
    lacks = set(target.definition.lacks)
    if unknown := sorted(lacks - set(known)):
        raise LoopcheckError(f"{target.name}: `lacks` names an unknown feature: {unknown[0]}")
    wanted = sorted(set(features).intersection(known) - lacks)
    with tempfile.TemporaryDirectory(prefix="loopcheck-") as folder:
        # A short limit is meant for cases that hang, and must not make a feature look absent.
        prober = _Prober(target, pool, Path(folder), max(timeout, DEFAULT_TIMEOUT))
        versions = prober.identify()
        missing = prober.missing(wanted) | lacks
    info = TargetInfo(target.name, target.shown, target.definition.versions | versions)
    if chosen := profile or target.definition.profile:
        return Inspection(info, chosen, True, frozenset(missing))
    matching = profile_for(versions)
    return Inspection(info, matching or DEFAULT_PROFILE, bool(matching), frozenset(missing))


def profile_for(versions: dict[str, str]) -> str | None:
    """The profile for a runtime's versions, or None for a Node that is too old to have one."""
    node, libuv = (re.match(r"\d+\.\d+\.\d+", versions.get(key, "")) for key in ("node", "libuv"))
    if not node or not libuv:
        return DEFAULT_PROFILE
    if int(node[0].split(".")[0]) < _OLDEST_MODELLED_NODE:
        return None
    for profile in refloop.profiles().profiles:
        if (profile.node, profile.libuv) == (node[0], libuv[0]):
            return profile.name
    return f"node{node[0]}-uv{libuv[0]}"


class _Prober:
    def __init__(self, target: Target, pool: Pool, folder: Path, timeout: float) -> None:
        self._target = target
        self._pool = pool
        self._folder = folder
        self._timeout = timeout
        # A copy, since a target may write beside the program that it is given.
        shutil.copy(paths.DATA / "identify.cjs", folder)
        (folder / "empty.mjs").write_text("export {};\n")

    def identify(self) -> dict[str, str]:
        """The runtime's versions, if it tells them. Fails if it cannot run the simplest program."""
        programs = [self._write("simplest.cjs", ""), self._folder / "identify.cjs"]
        simplest, identity = self._pool.map(self._run, programs)
        if (simplest.stdout, simplest.exit) != (("ok",), 0):
            ending = "hung" if simplest.ending == "timeout" else f"exited with {simplest.exit}"
            printed = repr("\n".join(simplest.stdout)[:200]) if simplest.stdout else "nothing"
            raise LoopcheckError(
                f"`{shlex.join(self._target.shown)}` cannot run the simplest program, "
                f"console.log('ok'): it printed {printed} and {ending}\n{simplest.stderr}".strip()
            )
        try:
            return msgspec.json.decode("".join(identity.stdout), type=dict[str, str])
        except msgspec.DecodeError:
            return {}

    def missing(self, features: Sequence[str]) -> set[str]:
        """Most targets have everything, so the probes run singly only if they fail together."""
        groups = [[f for f in features if load_features()[f].esm == esm] for esm in (False, True)]
        suspects = [[feature] for group in self._failing(groups) for feature in group]
        return {feature for (feature,) in self._failing(suspects)}

    def _failing(self, groups: list[list[str]]) -> list[list[str]]:
        groups = [group for group in groups if group]
        passes = self._pool.map(self._passes, groups)
        return [group for group, passed in zip(groups, passes, strict=True) if not passed]

    def _passes(self, group: list[str]) -> bool:
        features = [load_features()[name] for name in group]
        source = "".join(f.probe + "\n" if f.esm else f"{{ {f.probe} }}\n" for f in features)
        done = self._run(self._write(group[0] + (".mjs" if features[0].esm else ".cjs"), source))
        if done.ending in ("timeout", "signal") or protocol_error(done):
            # None of these shows that a feature is absent, so the cases will get their verdicts.
            return len(group) == 1
        return (done.stdout, done.exit) == (("ok",), 0)

    def _write(self, name: str, source: str) -> Path:
        (self._folder / name).write_text(f"{source}console.log('ok');\n")
        return self._folder / name

    def _run(self, program: Path) -> Execution:
        return self._pool.execute(self._target.command(program), self._target.env, self._timeout)
