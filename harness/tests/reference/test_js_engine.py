"""Where QuickJS is not V8, the reference prints what Node prints, doubts its set or refuses."""

import pytest
from side_by_side import NODE, REFLOOP, explore_each, lines_of

from loopcheck.targets.install import node_binary

FIRST_USES = [
    "console.log(X.browser)",
    "X.noDeprecation = true; console.log(X.noDeprecation)",
    "console.log(typeof `${X}`)",
    "console.log(typeof X[Symbol.iterator])",
    "console.log('browser' in X)",
    "console.log(Object.create(X).browser)",
]
LAZY_OBJECTS = ["process", "console", "globalThis", "performance", "require('fs')"]

RECURSION = "const f = (n) => (n ? 1 + f(n - 1) : 0); console.log(f(%d))"
LONG = "const long = Array.from({ length: 200 }, (_, id) => ({ id, rank: (id * 37) %% 11 })); %s"
IN_GENERATOR = "async function* g(i) { %s } g(4).next().then(console.log)"
CAUGHT = "try { %s } catch (e) { console.log(%s) }"
SORTS = """
for (const Class of [Array, Int8Array]) for (let length = 0; length < 64; length++) {
  for (const value of [(i) => (i * 7919) % 31, (i) => -i, (i) => i >> 1]) {
    let pairs = '';
    const compare = (a, b) => ((pairs += `${a}:${b} `), a > b ? 1 : -1);
    console.log(Class.from({ length }, (_, i) => value(i)).sort(compare).join(), pairs);
  }
}
"""

LIKE_NODE = [
    "console.log([3, 1, 2]['sort']((a, b) => a > b))",
    "console.log(eval('[3, 1, 2].sort((a, b) => a > b)'))",
    "console.log([3, 1, 2].sort((a, b) => a > b), [3, 1, 2].toSorted((a, b) => a > b))",
    "console.log([[1, 'a'], [1, 'b']].sort((x, y) => (x[0] > y[0] ? 1 : -1)))",
    "console.log([3, , undefined, 1].sort((a, b) => a - b), [3, , 1].toSorted((a, b) => a - b))",
    "console.log([10, 9].sort(), Int8Array.of(2, 1).toSorted((a, b) => a - b), [].sort.length)",
    "console.log([].sort.call({ 0: 2, 1: 1, length: 2 }, (a, b) => a - b), [2, 1].sort(() => NaN))",
    LONG % "console.log(long.sort((a, b) => a.rank - b.rank).map((x) => x.id).join())",
    "clearTimeout(+setTimeout(() => console.log('no'), 1)); console.log('cleared')",
    "console.log(setTimeout(() => console.log('no'), 1)[Symbol.dispose]())",
    "console.log(setImmediate(() => console.log('no'))[Symbol.dispose]())",
    "let n = 0; const end = Date.now() + 5; while (Date.now() < end) n++; console.log(n >= 0)",
    "console.log(new Error('boom').stack.includes('boom'), TypeError('a').stack.split('\\n')[0])",
    "class A extends RangeError {}; const e = new A('a', { cause: 1 }); e.stack = 's';"
    "console.log(e.stack, e.cause, e instanceof A, e instanceof Error, Object.keys(e))",
    "require('assert').throws(() => null.stack, TypeError); console.log(new Error().name)",
    "const o = { name: 'N', message: 'm' }; Error.captureStackTrace(o);"
    "console.log(o.stack.split('\\n')[0])",
    CAUGHT % ("null.stack", "e.name, e.constructor === TypeError, e instanceof Error"),
    "console.log(String(new Date(0)), new Date(0).toTimeString(), `${new Date(NaN)}`)",
    "console.log(Math.log(3).toFixed(6), Math.log2(8), Math.hypot(3, 4), Math.sin.name)",
    "console.log(typeof InternalError, typeof Math.sumPrecise)",
    RECURSION % 9000,
    "class L { import(x)\n{ return x } }; console.log(new L().import(1))",
    "class A { static async; async = 1; b = 2\nasync }; console.log(A, new A())",
    IN_GENERATOR % "yield { return()\n{ return 1 } }.return()",
    IN_GENERATOR % "yield { get await() { return 3 }, if() { return 1 } }.await",
    IN_GENERATOR % "class X { return = 1; await() { return 2 } } yield new X().return",
    IN_GENERATOR % "a: { await (i)\n{ yield await i } }",
    IN_GENERATOR % "var a = i, b = [i]; yield b",
]
INCOMPLETE = {
    LONG % "console.log(long.sort((a, b) => (a.rank > b.rank ? 1 : -1))[0].id)": "sort",
    LONG % "console.log(long.sort((a, b) => a.rank > b.rank)[1].id)": "sort",
    LONG % "let n = 0; long.sort((a, b) => (n++, a.rank - b.rank)); console.log(n)": "sort",
    "console.log('id ' + setTimeout(() => {}, 1))": "id of a timer",
    "let n = 0; const start = performance.now(); while (performance.now() - start < 2) n++;"
    "console.log(n > 100)": "clock",
    "let n = 0; for (const end = Date.now() + 20; Date.now() < end; n++);"
    "console.log(n > 5000)": "clock",
    "function f() { return new Error().stack.split('\\n')[1].trim().split(' ')[1] }"
    "console.log(f())": "stack trace",
    "process.nextTick(() => console.log(new Error().stack.includes('processTicks')))": "stack",
    CAUGHT % ("setTimeout(1)", "e.stack.split('\\n')[0]"): "stack trace",
    CAUGHT % ("'x' + Object.create(null)", "e.message"): "wording",
    CAUGHT % ("Object.create(5)", "e.message"): "wording",
    CAUGHT % ("new RegExp('[')", "e.message"): "wording",
    CAUGHT % ("+1n", "e.message"): "wording",
    CAUGHT % ("eval('let a; let a')", "e.message"): "wording",
    CAUGHT % ("JSON.parse('{x')", "e.message.slice(0, 10)"): "wording",
    CAUGHT % ("null.a", "/Cannot read properties/.test(e.message)"): "wording",
    "console.log(Math.log(3))": "Math",
    "const { cbrt } = Math; console.log(cbrt(100))": "Math",
    "console.log(Math.max(...Array(70000).fill(1)))": "arguments",
    "console.log(String(Math.max))": "engine",
}
REFUSED = {
    "JSON.stringify({ t: setTimeout(() => {}, 1) })": "Timeout",
    "var a = 0; if (true) { a = 1; function a() {} a = 21 } console.log(a)": "block",
    "process.env.TZ = 'Asia/Tokyo'": "TZ",
    "function a() { return a.caller.name } a()": "caller",
    IN_GENERATOR % "for (var j = 0, i; j < 1; j++) yield i": "var",
    IN_GENERATOR % "var [j, i] = []": "var",
}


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


@pytest.mark.parametrize("source", LIKE_NODE)
def test_program_has_the_outcome_of_node(source, tmp_path):
    assert_complete_and_like_node(source, tmp_path)


@pytest.mark.parametrize("profile", ["node18", "node24", "node26"])
def test_sort_compares_the_same_pairs(profile, tmp_path):
    result = explore_each([SORTS], tmp_path, profile)[SORTS]
    assert result["complete"]
    assert result["outcomes"][0]["stdout"] == lines_of(node_binary(profile), tmp_path / "0.cjs")


def test_output_that_depends_on_the_engine_makes_the_set_incomplete(tmp_path):
    for source, result in explore_each(list(INCOMPLETE), tmp_path).items():
        assert INCOMPLETE[source] in " ".join(result.get("reasons", [])), (source, result)
        assert not result["complete"]


def test_what_cannot_be_corrected_is_refused(tmp_path):
    for source, result in explore_each(list(REFUSED), tmp_path).items():
        assert result.get("error", {}).get("kind") == "refusal", source
        assert REFUSED[source] in result["error"]["message"]


def test_recursion_that_overflows_on_node_has_no_complete_set(tmp_path):
    result = explore_each([RECURSION % 11000], tmp_path)[RECURSION % 11000]
    assert not result.get("complete")
    assert "stack overflowed" in str(result)
