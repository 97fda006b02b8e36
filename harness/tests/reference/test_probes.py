"""Programs with outcomes recorded on Node, from a folder beside the checkout if there is one."""

import json

import pytest
from side_by_side import BUILD, REFLOOP, run

PROBES = sorted((BUILD.parents[1] / "shared" / "probes").glob("*js"))


@pytest.mark.parametrize("path", PROBES, ids=lambda path: path.name)
def test_the_recorded_outcomes_are_allowed(path):
    def outcomes(document):
        return {(tuple(each["stdout"]), each["exit"]) for each in document["outcomes"]}

    answer = json.loads(run(REFLOOP, "explore", "--json", path).stdout)
    assert answer["complete"]
    assert outcomes(json.loads(path.with_suffix(".json").read_text())) <= outcomes(answer)
