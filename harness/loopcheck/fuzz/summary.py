"""What a campaign found, as text and as JSON."""

import statistics

from loopcheck import files
from loopcheck.errors import ExitCode
from loopcheck.formats.text import counted, visible
from loopcheck.fuzz.campaign import Campaign
from loopcheck.fuzz.findings import Finding

_COUNTS = {
    "pass": "allowed",
    "diverge": "forbidden",
    "timeout": "hung",
    "crash": "crashed",
    "undecided": "undecided",
    "unsupported": "unsupported",
}
# A few undecided programs are to be expected. Past this share, "nothing found" would mislead.
_TOLERATED_UNDECIDED = 0.05


def exit_code(campaign: Campaign) -> ExitCode:
    blames = {finding.blame for finding in campaign.new_findings}
    if blames - {"reference"}:
        return ExitCode.DIVERGES
    total = campaign.counts.total() - campaign.counts["unsupported"]
    if blames or not total or campaign.counts["undecided"] > _TOLERATED_UNDECIDED * total:
        return ExitCode.UNDECIDED
    return ExitCode.CONFORMS


def as_text(campaign: Campaign, target: str, profile: str) -> str:
    lines = [visible(f"{target}, judged by profile {profile}")]
    for finding in campaign.findings.values():
        lines += _describe(finding)
    for reason, seeds in campaign.undecided.items():
        lines.append(
            visible(f"undecided, {counted(len(seeds), 'program')} (seed {seeds[0]}): {reason}")
        )
    tally = ", ".join(
        f"{campaign.counts[verdict]} {word}"
        for verdict, word in _COUNTS.items()
        if campaign.counts[verdict] or verdict in ("diverge", "undecided")
    )
    lines.append(
        f"{counted(campaign.counts.total(), 'program')} in {campaign.seconds:.0f} s: {tally}"
    )
    if new := campaign.new_findings:
        median = statistics.median(finding.lines for finding in new)
        lines.append(f"{counted(len(new), 'finding')}, median lines: {median:g}")
    lines.append(f"Go on with --seed {campaign.next_seed}")
    return "\n".join(lines) + "\n"


def as_json(campaign: Campaign, target: str, profile: str, first_seed: int) -> str:
    findings = [
        {
            "cause": finding.cause,
            "path": finding.path and str(finding.path),
            "seed": finding.seed,
            "verdict": finding.sample.seen.verdict,
            "rule": finding.rule,
            "blame": finding.blame,
            "minimal": finding.is_minimal,
            "lines": finding.lines,
            "programs": finding.programs,
            "known_as": finding.known_as,
        }
        for finding in campaign.findings.values()
    ]
    return files.to_json(
        {
            "format": files.FORMAT,
            "target": target,
            "profile": profile,
            "seed": first_seed,
            "next_seed": campaign.next_seed,
            "seconds": round(campaign.seconds, 1),
            "programs": campaign.counts.total(),
            "counts": {word: campaign.counts[verdict] for verdict, word in _COUNTS.items()},
            "undecided": campaign.undecided,
            "findings": findings,
        }
    )


def _describe(finding: Finding) -> list[str]:
    programs = counted(finding.programs, "program")
    if finding.known_as:
        return [
            visible(f"known    {finding.cause} ({programs}): the baseline has {finding.known_as}")
        ]
    notes = [counted(finding.lines, "line"), programs]
    if finding.blame != "target":
        notes.append("a fault of the reference" if finding.blame == "reference" else "unconfirmed")
    verdict = finding.sample.seen.verdict
    return [
        visible(f"{verdict:<8} {finding.path} ({', '.join(notes)})"),
        f"         {finding.expectation}",
    ]
