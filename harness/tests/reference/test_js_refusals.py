"""What Node has and the reference lacks is refused by name or marks the set incomplete."""

import json

from side_by_side import NODE, explore_each, run

MODULES = (
    "assert assert/strict buffer console crypto dns dns/promises events fs fs/promises module net "
    "path perf_hooks process timers timers/promises url util util/types worker_threads"
)
OBJECTS = [
    *(f"require('{name}')" for name in MODULES.split()),
    *["globalThis", "performance", "process.stdout", "Buffer", "Buffer.alloc(0)", "AbortSignal"],
    *["AbortSignal.abort()", "new AbortController()", "new Event('a')", "new EventTarget()"],
    *["new DOMException()", "new (require('events'))()", "require('util').inspect"],
    *["Array", "Array.prototype", "Atomics", "Error", "JSON", "Object", "Promise", "Symbol"],
]
LIST_MEMBERS = """
const members = {};
for (const source of %s) {
  const object = eval(source);
  members[source] = [];
  for (let link = object; link && link !== Object.prototype; link = Object.getPrototypeOf(link)) {
    if (link === Function.prototype) break;
    members[source].push(...Object.getOwnPropertyNames(link).filter((name) => {
      try { return /^[a-z]\\w*$/i.test(name) && object[name] !== undefined } catch { return false }
    }));
  }
}
console.log(JSON.stringify(members));
"""
# Node's functions have these by the way they were declared.
INCIDENTAL = {"arguments", "caller", "length", "name", "prototype"}

REFUSED = {
    "process.on('SIGINT', () => {})": "SIGINT",
    "new WeakRef({})": "WeakRef",
    "(async () => { try { await fetch('x') } catch {} })()": "fetch",
    "console.log(new (require('events'))())": "EventEmitter",
    "console.log(new Map().keys())": "Map Iterator",
    "console.log(setImmediate(() => {}))": "Immediate",
    "require('util').inspect({}, { colors: true })": "colors",
    "require('events').on(process, 'a', { highWaterMark: 1 })": "highWaterMark",
    "{ using lock = null }": "using",
    "({ async *f() { super.f() } })": "super",
    "async function* f(a) { var a }": "var",
    "eval('(async () => { for await (const x of []) break })()')": "evaluated",
    "const it = (async function* () { yield* [1] })(); it.next();"
    "it.return(Promise.reject())": "yield*",
}
INCOMPLETE = {
    "console.log(new Error('a'))": "stack",
    "try { null.a } catch (error) { console.log(error.message) }": "engine",
    "try { require('assert').equal(1, 2) } catch (error) { error.message }": "assertion",
    "console.time(); console.timeEnd()": "duration",
    "console.log(process.pid)": "process.pid",
    "import('path').then(() => console.log('a'));"
    "(async () => { for (let i = 0; i < 30; i++) await 0; console.log('b') })()": "import()",
}


def test_every_member_is_there_or_refused(tmp_path):
    lister = tmp_path / "list.cjs"
    lister.write_text(LIST_MEMBERS % json.dumps(OBJECTS))
    members = json.loads(run(NODE, lister).stdout)
    probes = [
        f"console.log(({source}).{name} !== undefined)"
        for source, names in members.items()
        for name in sorted(set(names) - INCIDENTAL)
    ]
    assert len(probes) > 500

    def accounted_for(result):
        if "error" in result:
            return result["error"]["kind"] == "refusal"
        return [outcome["stdout"] for outcome in result["outcomes"]] == [["true"]]

    results = explore_each(probes, tmp_path)
    assert [probe for probe, result in results.items() if not accounted_for(result)] == []


def test_refusals_name_their_cause(tmp_path):
    for source, result in explore_each(list(REFUSED), tmp_path).items():
        assert result.get("error", {}).get("kind") == "refusal", source
        assert REFUSED[source] in result["error"]["message"]


def test_unknowable_output_makes_the_set_incomplete(tmp_path):
    for source, result in explore_each(list(INCOMPLETE), tmp_path).items():
        assert not result["complete"], source
        assert INCOMPLETE[source] in " ".join(result["reasons"])


def test_broken_async_code_is_still_a_syntax_error(tmp_path):
    sources = [
        "async function* f() { for await (const x of",
        "async function* f() { await }",
        "async function* f() { yield* }",
        "async function f() { for await () {} }",
        "async function f() { for await (x of y) }",
        "for await (const x of []) {}",
        "import(`${",
    ]
    for source, result in explore_each(sources, tmp_path).items():
        assert result.get("error", {}).get("kind") == "syntax", source
