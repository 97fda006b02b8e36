"""A whole run: probe the target, compute the allowed sets, run the cases, settle the doubts."""

from collections.abc import Callable

from msgspec import Struct

from loopcheck import refloop
from loopcheck.baseline import Baseline, updated
from loopcheck.model import RunResult
from loopcheck.progress import progress_bar
from loopcheck.running.pool import Pool
from loopcheck.running.process import DEFAULT_TIMEOUT
from loopcheck.running.referee import Referee, explore_all
from loopcheck.running.trial import Trial
from loopcheck.suite.cases import Case
from loopcheck.suite.rules import load_rules
from loopcheck.targets.probe import inspect_target
from loopcheck.targets.target import Target

DEFAULT_RUNS = 3
BASELINE_RUNS = 30
# How many times more runs a case gets, when a baseline is written, if timing affects its output.
UNSTEADY_FACTOR = 5
RELATED_FACTOR = 10
CONFIRMING_RUNS = 50
LATE_RERUNS = 5


class RunOptions(Struct, frozen=True):
    runs: int = DEFAULT_RUNS
    profile: str | None = None
    jobs: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    baseline: Baseline | None = None


def run_cases(target: Target, cases: list[Case], options: RunOptions) -> RunResult:
    session = _Session(target, cases, options)
    session.rerun_late_alone()
    if options.baseline:
        session.confirm_departures_from(options.baseline)
    return session.result(options.baseline)


def record_baseline(
    target: Target, cases: list[Case], options: RunOptions
) -> tuple[RunResult, Baseline]:
    """Run the cases to bring `options.baseline` up to date. The result is against the new one."""
    old = options.baseline or Baseline()
    session = _Session(target, cases, options)
    unsteady = [t for t in session.runnable if t.varies or "pass" in old.known.get(t.case.name, ())]
    session.repeat("Repeating unsteady cases", unsteady, options.runs * (UNSTEADY_FACTOR - 1))
    # A fault that is rare in one case tends to hide altogether in the other cases of its rule.
    rules = {trial.case.rule for trial in unsteady if trial.case.rule and trial.rarely_diverges}
    quiet = [t for t in session.runnable if t.case.rule in rules and t.verdict == "pass"]
    session.repeat("Repeating related cases", quiet, options.runs * RELATED_FACTOR)
    session.rerun_late_alone()
    tallies = ((trial.case, trial.tally) for trial in session.trials)
    new = updated(old, session.inspection.info.label, tallies, session.inspection.missing)
    return session.result(new), new


class _Session:
    """Making one runs each case `options.runs` times. The methods add the runs that doubts need."""

    def __init__(self, target: Target, cases: list[Case], options: RunOptions) -> None:
        self._target = target
        self._options = options
        self._pool = Pool(options.jobs)
        features = {feature for case in cases for feature in case.features}
        self.inspection = inspect_target(
            target, features, self._pool, options.profile, options.timeout
        )
        self.trials = [
            Trial(case, referee, tuple(f for f in case.features if f in self.inspection.missing))
            for case, referee in zip(
                cases, self._referees(cases, self.inspection.profile), strict=True
            )
        ]
        self.runnable = [trial for trial in self.trials if trial.runnable]
        self.repeat(f"Running {target.name}", self.runnable, options.runs)

    def repeat(
        self,
        title: str,
        trials: list[Trial],
        times: int,
        is_settled: Callable[[Trial], bool] = lambda trial: trial.is_runaway,
        pool: Pool | None = None,
    ) -> None:
        """Run each trial so many times, in rounds, skipping it once it is settled."""
        runner = pool or self._pool

        def run(trial: Trial) -> None:
            if not is_settled(trial):
                command = self._target.command(trial.case.path)
                trial.record(runner.execute(command, self._target.env, self._options.timeout))

        with progress_bar(title, len(trials) * times) as advance:
            runner.map(run, (trial for _ in range(times) for trial in trials), advance)

    def rerun_late_alone(self) -> None:
        """Our own parallel runs can cause a stall, so `late` must hold in runs made alone."""
        known = self._options.baseline.known if self._options.baseline else {}
        late = [
            trial
            for trial in self.runnable
            if trial.verdict == "late" and "late" not in known.get(trial.case.name, ())
        ]
        self.repeat("Rerunning alone", late, LATE_RERUNS, lambda t: t.verdict != "late", Pool(1))

    def confirm_departures_from(self, baseline: Baseline) -> None:
        """Give a known divergence that did not show more chances before calling it fixed."""

        def is_settled(trial: Trial) -> bool:
            return trial.is_runaway or trial.verdict in baseline.expected(trial.case)

        known = [trial for trial in self.runnable if trial.case.name in baseline.known]
        doubtful = [trial for trial in known if not is_settled(trial)]
        self.repeat("Confirming changes", doubtful, CONFIRMING_RUNS, is_settled)

    def result(self, baseline: Baseline | None) -> RunResult:
        self._try_other_profiles()
        results = [trial.result() for trial in self.trials]
        if baseline:
            for trial, result in zip(self.trials, results, strict=True):
                result.baseline = baseline.status(trial.case, result.verdict)
        used = {result.rule for result in results}
        checked = all(trial.referee.allowed.checked for trial in self.trials)
        return RunResult(
            target=self.inspection.info,
            profile=self.inspection.profile,
            profile_checked=self.inspection.modelled and checked,
            runs=self._options.runs,
            rules={name: rule.text for name, rule in sorted(load_rules().items()) if name in used},
            results=results,
        )

    def _try_other_profiles(self) -> None:
        diverging = [trial for trial in self.trials if trial.forbidden]
        for profile in refloop.pinned_profiles() if diverging else ():
            if profile == self.inspection.profile:
                continue
            referees = self._referees([trial.case for trial in diverging], profile)
            for trial, referee in zip(diverging, referees, strict=True):
                for outcome, seen in trial.forbidden:
                    if not referee.allowed.error and referee.judge(outcome).verdict == "allowed":
                        seen.allowed_by += (profile,)

    def _referees(self, cases: list[Case], profile: str) -> list[Referee]:
        programs = [case.path for case in cases]
        with progress_bar(f"Exploring as {profile}", len(cases)) as advance:
            sets = explore_all(programs, profile, self._pool, advance)
        return [Referee(*pair, profile) for pair in zip(programs, sets, strict=True)]
