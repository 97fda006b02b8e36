"""JUnit XML within the strict schema of Jenkins. A known divergence is `skipped`."""

import io
from itertools import groupby

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from loopcheck.formats import text
from loopcheck.model import CaseResult, RunResult


def render(run: RunResult) -> str:
    document = JUnitXml(text.heading(run))
    by_topic = sorted(run.results, key=lambda result: result.topic)
    for topic, results in groupby(by_topic, key=lambda result: result.topic):
        suite = TestSuite(text.visible(topic))
        suite.add_testcases([_testcase(run, result) for result in results])
        document.add_testsuite(suite)
    document.update_statistics()
    # The schema has no `skipped` on the root, and junitparser has no way to unset an attribute.
    del document._elem.attrib["skipped"]
    output = io.BytesIO()
    document.write(output, pretty=True)
    return output.getvalue().decode()


def _testcase(run: RunResult, result: CaseResult) -> TestCase:
    classname = text.visible(f"{run.target.name}.{result.topic}")
    testcase = TestCase(text.visible(result.case), classname, result.seconds)
    message = f"{text.status(result)}: {text.describe(result)}"
    if result.fails:
        problem = (Error if result.verdict == "undecided" else Failure)(message, result.verdict)
        problem.text = "\n".join([text.visible(result.summary), *text.details(result)])
        testcase.result = [problem]
    elif result.verdict != "pass":
        testcase.result = [Skipped(message)]
    return testcase
