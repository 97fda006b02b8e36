"""The reference prints what Node prints, hop counts included."""

from pathlib import Path

import pytest
from async_programs import Scenario, program
from side_by_side import NODE, REFLOOP, explore_each, lines_of

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("js_*.cjs"))

SETUP = """
const assert = require('assert'), events = require('events'), util = require('util');
const timers = require('timers/promises');
const emitter = new events(), controller = new AbortController(), { signal } = controller;
"""
LIBRARY_SCENARIOS = [
    "await assert.rejects(Promise.reject(1))",
    "await assert.rejects(async () => {})",
    "await assert.doesNotReject(after(2))",
    "watch('once', events.once(emitter, 'a')); emitter.emit('a', 1)",
    "watch('once', events.once(emitter, 'a')); emitter.emit('error', 1)",
    "watch('once', events.once(emitter, 'a', { signal })); controller.abort()",
    "watch('once', events.once(signal, 'abort')); controller.abort()",
    "await events.once(emitter, 'a', { signal: AbortSignal.abort() })",
    "const it = events.on(emitter, 'a'); emitter.emit('a', 1); for await (const x of it) break",
    "const it = events.on(emitter, 'a', { signal }); watch(1, it.next()); watch(2, it.next());"
    "controller.abort()",
    "watch('sleep', timers.setTimeout(1e3, 1, { signal })); controller.abort()",
    "watch('sleep', timers.setImmediate(1, { signal })); controller.abort()",
    "await timers.scheduler.wait(1, { signal: AbortSignal.abort() })",
    "await timers.setTimeout(1, 1, { ref: 1 })",
    "watch(1, timers.setInterval(1e3, 1, { signal }).next()); controller.abort()",
    "watch(1, timers.setInterval(1e3).return(2))",
    "await util.promisify((done) => done(null, 1))()",
    "util.callbackify(async () => 1)(() => log('called'))",
    "watch('aborted', util.aborted(signal, {})); controller.abort()",
    "await util.aborted(AbortSignal.abort(), {})",
    "const e = new events({ captureRejections: true }); e.on('error', log);"
    "e.on('a', async () => { throw 1 }); e.emit('a')",
    "await Promise.try(() => after(1))",
    "await Promise.try(() => { throw 1 })",
    "const { promise, resolve } = Promise.withResolvers(); resolve(thenable(1)); await promise",
    "await Subclass.all([1, after(1)]).finally(() => thenable(1))",
    "await Promise.allSettled([Subclass.reject(1), thenable(2)])",
    "await Promise.any([Promise.reject(1), thenable(2), after(1, 3)])",
    "await Subclass.any([Subclass.reject(1), Promise.reject(2)]).catch((e) => log(`${e.errors}`))",
    "try { await Promise.any([]) } catch (error) { log(error.message) }",
    "return Array.fromAsync([])",
    "return Array.fromAsync([1, after(1, 2), thenable(3)])",
    "return Array.fromAsync([1, 2], async (x) => log(x))",
    "return Array.fromAsync([1, Promise.reject(2)])",
    "return Array.fromAsync((async function* () { throw 1 })())",
    "return Array.fromAsync(byHand(Symbol.asyncIterator, (r) => r, ['return']), Promise.reject,"
    "Promise)",
    "return Array.fromAsync({ length: 2, 0: 1, 1: after(1, 2) }, (x) => x)",
    "return Array.fromAsync((async function* () { yield 1; yield 2 })())",
    "return Array.fromAsync(byHand(Symbol.asyncIterator, (r) => r, []), (x) => x)",
]
MISTAKES = [
    "await Promise.any([Promise.reject(1)])",
    "JSON.parse('{bad')",
    "JSON.parse('undefined')",
    "const {a}=await undefined",
    "new Promise()",
    "await Promise.all(5)",
    "for await (const x of 5);",
    "const p=Promise.resolve().then(()=>p);await p",
    "new Date(NaN).toISOString()",
    "new RegExp('(')",
    "decodeURIComponent('%')",
    "[].reduce((a,b)=>a)",
    "BigInt('x')",
    "class A extends Object{constructor(){this.a=1}};new A",
    "new WeakMap().set(1,1)",
    "class A{};A()",
    "Map.prototype.get.call({})",
    "1n/0n",
    "const t=Promise.resolve().then;t(()=>{})",
]


def assert_same_output(path):
    assert lines_of(REFLOOP, path) == lines_of(NODE, path)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_program_prints_the_same(path):
    assert_same_output(path)


def test_library_calls_take_the_same_hops(tmp_path):
    path = tmp_path / "library.cjs"
    path.write_text(program(SETUP + body for body in LIBRARY_SCENARIOS))
    assert_same_output(path)


def test_random_async_iteration_takes_the_same_hops(tmp_path):
    bodies = (Scenario(seed).body() for seed in range(600))
    # Through yield*, this is refused.
    modelled = [b for b in bodies if not ("yield*" in b and "return(Promise.reject" in b)]
    path = tmp_path / "random.cjs"
    path.write_text(program(modelled))
    assert_same_output(path)


def test_an_engine_error_is_worded_as_in_node_or_makes_the_set_incomplete(tmp_path):
    attempt = "(async () => { %s })().catch((error) => console.log(`${error}`))"
    sources = [attempt % mistake for mistake in MISTAKES]
    path = tmp_path / "mistakes.mjs"
    path.write_text("".join(f"await {source};" for source in sources))
    results = explore_each(sources, tmp_path)
    for source, line in zip(sources, lines_of(NODE, path), strict=True):
        result = results[source]
        assert not result["complete"] or result["outcomes"][0]["stdout"] == [line], source
