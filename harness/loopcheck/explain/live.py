"""The parts of an explanation that start real runtimes. Imported only when they are asked for."""

from collections import Counter
from pathlib import Path

from loopcheck import refloop
from loopcheck.errors import LoopcheckError
from loopcheck.explain.diagnosis import Diagnosis, diagnose
from loopcheck.explain.explanation import Explanation, Replay
from loopcheck.explain.orders import Order
from loopcheck.model import Outcome
from loopcheck.oracle.aiming import replay
from loopcheck.oracle.steering import OracleNode
from loopcheck.running.pool import Pool
from loopcheck.running.process import Execution
from loopcheck.running.referee import Referee
from loopcheck.targets.adapter import protocol_error, undeclared_feature
from loopcheck.targets.probe import inspect_target
from loopcheck.targets.target import Target


def run_target(
    found: Explanation, program: Path, target: Target, profile: str | None, runs: int, limit: float
) -> None:
    """Adds a diagnosis of each distinct output, the commonest first."""
    pool = Pool()
    inspection = inspect_target(target, (), pool, profile, limit)
    found.target, found.profile = inspection.info.label, inspection.profile
    command = target.command(program)
    done = pool.map(lambda _: pool.execute(command, target.env, limit), range(runs))
    counts = Counter(map(_identity, done))
    examples = {_identity(run): run for run in done}
    for identity, count in counts.most_common():
        diagnosis = _diagnose_run(program, found.profile, examples[identity])
        diagnosis.runs = count
        if diagnosis.verdict != "allowed":
            diagnosis.stderr = examples[identity].stderr
        found.outputs.append(diagnosis)


def _identity(run: Execution) -> tuple[object, ...]:
    """Runs that were cut off differ only in how far they got."""
    return (run.ending, run.exit, run.stdout if run.ending in ("exit", "signal") else ())


def _diagnose_run(program: Path, profile: str, run: Execution) -> Diagnosis:
    if feature := undeclared_feature(run):
        raise LoopcheckError(f"the program needs {feature}, which the adapter does not support")
    if run.ending == "exit" and not protocol_error(run):
        return diagnose(program, profile, run.stdout, run.exit)
    allowed = refloop.explore([program], profile)[0]
    seen = Referee(program, allowed, profile).assess(run)
    found = Diagnosis(stdout=seen.stdout, exit=None, verdict="undecided", notes=(seen.note,))
    if seen.verdict == "crash" or seen.verdict == "timeout":
        found.verdict = seen.verdict
    elif seen.verdict == "diverge":
        found.verdict = "forbidden"
    return found


def replay_order(program: Path, profile: str, order: Order) -> Replay:
    if profile not in (pinned := refloop.pinned_profiles()):
        raise LoopcheckError(f"--replay needs a profile with a pinned Node: {', '.join(pinned)}")
    node = OracleNode(profile)
    attempt = replay(node, program, order.schedule, Outcome(order.stdout, order.exit))
    if attempt is None:
        return Replay(order.number, node.pin.node, None, ())
    return Replay(order.number, node.pin.node, str(attempt.plan), attempt.run.stdout)
