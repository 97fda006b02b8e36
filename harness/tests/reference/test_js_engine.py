"""Where QuickJS is not V8, the reference prints what Node prints, doubts its set or refuses."""

import pytest
from side_by_side import NODE, REFLOOP, explore_each, lines_of

FIRST_USES = [
    "console.log(X.browser)",
    "X.noDeprecation = true; console.log(X.noDeprecation)",
    "console.log(typeof `${X}`)",
    "console.log(typeof X[Symbol.iterator])",
    "console.log('browser' in X)",
    "console.log(Object.create(X).browser)",
]
LAZY_OBJECTS = ["process", "console", "globalThis", "performance", "require('fs')"]


def assert_complete_and_like_node(source, folder):
    result = explore_each([source], folder)[source]
    expected = lines_of(NODE, folder / "0.cjs")
    assert result.get("complete"), result
    assert [outcome["stdout"] for outcome in result["outcomes"]] == [expected]
    assert lines_of(REFLOOP, folder / "0.cjs") == expected


@pytest.mark.parametrize("use", FIRST_USES)
@pytest.mark.parametrize("name", LAZY_OBJECTS)
def test_first_use_of_a_lazy_object_may_miss(name, use, tmp_path):
    assert_complete_and_like_node(use.replace("X", name), tmp_path)
