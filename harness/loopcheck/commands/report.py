from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from loopcheck import files, paths
from loopcheck.commands import options
from loopcheck.model import load_result
from loopcheck.oracle.agreement import OracleResult
from loopcheck.progress import note
from loopcheck.report import badge
from loopcheck.report import html as html_report
from loopcheck.report import markdown as markdown_report
from loopcheck.report.content import gather
from loopcheck.report.targets import make_columns
from loopcheck.running.pool import Pool


def command(
    results: Annotated[
        list[Path], Argument(metavar="RESULT...", help="Files from `run --json`, one a column.")
    ],
    out: Annotated[
        Path | None,
        Option(
            metavar="DIR",
            help="Write report.html, report.md and badges/ here. Default, if nothing else is "
            "asked for: report.",
        ),
    ] = None,
    html: Annotated[Path | None, Option(metavar="OUT", help="Write the page.")] = None,
    markdown: Annotated[
        Path | None, Option(metavar="OUT", help="Write the Markdown version; - is stdout.")
    ] = None,
    badges: Annotated[
        Path | None, Option(metavar="DIR", help="Write an SVG badge for each target.")
    ] = None,
    readme: Annotated[
        Path | None,
        Option(metavar="FILE", help="Rewrite the table between its <!-- scores --> markers."),
    ] = None,
    oracle: Annotated[
        Path | None, Option(metavar="FILE", help="Add the figures from `oracle --json`.")
    ] = None,
    jobs: options.Jobs = None,
) -> None:
    """Turn results into one static page that works offline, a Markdown version and badges."""
    if out or not (html or markdown or badges or readme):
        out = out or Path("report")
        html, markdown = html or out / "report.html", markdown or out / "report.md"
        badges = badges or out / "badges"
    runs = [load_result(path) for path in results]
    for path, run in zip(results, runs, strict=True):
        if run.shard:
            note(f"{path} is one shard of a run: `loopcheck merge` joins them into one column")
    agreement = files.load_json(oracle, OracleResult, "`loopcheck oracle`") if oracle else None

    # All is rendered before anything is written, so that an error leaves no half of a report.
    columns = make_columns(runs)
    documents = {badges / f"{c.key}.svg": badge.render(c) for c in columns} if badges else {}
    if readme:
        documents[readme] = markdown_report.with_scores(
            files.read_text(readme), columns, str(readme)
        )
    for path in filter(None, (html, markdown, *documents)):
        files.check_output(path, is_json=False, inputs=(*results, oracle))
    if html or markdown:
        pool = Pool(jobs)
        content = gather(columns, agreement, pool)
        documents |= {markdown: markdown_report.render(content)} if markdown else {}
        documents |= {html: html_report.render(content, pool)} if html else {}
    for path, document in documents.items():
        is_report = path in (html, markdown)
        files.write_text(path, paths.without_root(document) if is_report else document)
    outputs = (html, markdown, badges, readme)
    if written := [str(path) for path in outputs if path and not files.is_stdout(path)]:
        note(f"wrote {', '.join(written)}")
