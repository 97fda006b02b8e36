"""The library modules behave as Node's do, whatever the program has patched or looks into."""

import json

import pytest
from side_by_side import NODE, REFLOOP, explore_each, run

WRAP_LOG = "const log = console.log; console.log = (...a) => log('[log]', ...a);"
BREAK_METHODS = """
const { log } = console, events = require('events'), timers = require('timers/promises');
const refused = /^(constructor|concat|push|pop|shift|splice|includes|charCodeAt|indexOf|toString)$/;
const map = new Map([[1, 'c']]);
const { ownKeys } = Reflect, { getOwnPropertyDescriptor } = Object;
const owners = [Array, Object, Math, Number, JSON, Reflect, Promise, Array.prototype,
  String.prototype, Map.prototype, Set.prototype, WeakMap.prototype, WeakSet.prototype];
for (const owner of owners) for (const name of ownKeys(owner)) {
  const { value, writable } = getOwnPropertyDescriptor(owner, name);
  if (writable && typeof value === 'function' && typeof name === 'string' &&
      !refused.test(name))
    owner[name] = () => { throw name };
}
"""
SPY_ON_THEN = """
const { then } = Promise.prototype;
let calls = 0;
Promise.prototype.then = function (a, b) { calls++; return then.call(this, a, b) };
"""
SAME_AS_NODE = {
    "wrapped-log": WRAP_LOG + "console.info(1); console.debug(2); console.dir(3); console.count();"
    "console.dirxml(4); console.group('g'); console.info(5); console.groupEnd()",
    "wrapped-log-after-load": "console.info(0);" + WRAP_LOG + "console.info(1); console.count()",
    "redirected-warn": "console.warn = console.log; console.assert(0, 'a', 1); console.error(2)",
    "polyfill-map": "Array.prototype.map = function () { console.log('mine'); return [1] };"
    "console.log([2].map())",
    "polyfill-filter": "Array.prototype.filter = () => { console.log('mine'); return [1] };"
    "const e = new (require('events'))(); e.once('a', () => {}).emit('a');"
    "console.log(e.listenerCount('a'))",
    "patched-static": "Object.keys = () => []; Math.max = () => 0; console.log([1,2,3,4,5,6,7])",
    "patched-by-alias": "const p = [].__proto__, { join } = p; p.join = () => 'mine';"
    "const text = require('util').inspect([1, 2]); p.join = join; console.log(text)",
    "everything-patched": BREAK_METHODS + "log('%s', 'a', { b: [1, map] });"
    "new events().once('a', log).emit('a', 1); timers.setTimeout(1, 2).then(log)",
    "global-promise-replaced": "global.Promise = function () {};"
    "(async function* () { yield 1 })().next().then((step) => console.log(step.value))",
    "global-promise-hang": "globalThis.Promise = class {};"
    "(async () => { for await (const x of (async function* () { yield 1 })()) console.log(x) })()",
    "then-spy-on-any": SPY_ON_THEN + "(async () => { await Promise.any([1, 2]);"
    "await require('timers/promises').setTimeout(1); console.log(calls, [calls]) })()",
    "console-spread": "const copy = { ...console }; console.log(typeof copy.error, `${console}`,"
    "Object.hasOwn(console, 'table'), Object.keys(console).sort().join())",
    "global-members": "console.log(['Buffer', 'fetch', 'URL'].map((name) =>"
    "Object.hasOwn(globalThis, name)), Object.keys(globalThis).filter((k) => /^[A-Zp]/.test(k)))",
    "emitter-json": "class Job extends require('events') { id = 1 } const job = new Job();"
    "const show = () => console.log(JSON.stringify(job), Object.keys(job)); show();"
    "job.on('a', show).on('b', show).on('b', show); show(); job.off('b', show); show();"
    "job.removeAllListeners('a').removeAllListeners('c'); show(); job.removeAllListeners(); show()",
    "process-events": "process.on('a', () => {}); console.log(process.eventNames())",
    "cloned-proxy": "for (const target of [{}, []]) try { structuredClone(new Proxy(target, {})) }"
    "catch (error) { console.log(error.name, error.message) }",
    "wide-characters": "console.log([...'🍎🍌🍇✅❌🚀⏰'], [...'a日本語かカ한bc'],"
    "Array.from({ length: 30 }, (_, i) => '🍎'.repeat(i % 3) + i))",
    "exit-with-string": "process.exit('3')",
    "ip-addresses": "const net = require('net'); for (const text of ['1.2.3.4', '01.2.3.4', '::',"
    "'256.1.1.1', '::1', '1::', ':::', '1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7::', '1::2::3', ':1::', '',"
    "'::ffff:1.2.3.4', '1:2:3:4:5:6:1.2.3.4', '::1.2.3', 'fe80::1%eth0', '::12345', 'a', 1, null])"
    "console.log(net.isIP(text), net.isIPv4(text), net.isIPv6(text))",
}
WITH_FILES = {
    "require-cache": {
        "main.cjs": "require('./a.cjs'); require('./a.cjs');"
        "delete require.cache[require.resolve('./a.cjs')]; require('./a.cjs');"
        "console.log(Object.keys(require.cache).length, require.resolve('node:fs'))",
        "a.cjs": "console.log('loaded')",
    },
    "namespaces": {
        "main.mjs": "import * as a from './a.mjs'; import * as empty from './empty.mjs';"
        "console.log(a, { empty }, import.meta.main)",
        "a.mjs": "export const main = import.meta.main, deep = { a: { b: {} } };"
        "export default function f() {}",
        "empty.mjs": "",
    },
    "json-import": {
        "main.mjs": "import * as data from './a.json' with { type: 'json' }; console.log(data)",
        "a.json": '{"a": [1]}',
    },
}
COMMONJS_EXPORTS = [
    "exports.a = 1; module.exports.b = 2; exports['c d'] = 3; // exports.e = 4",
    "Object.defineProperty(exports, 'a', { value: 3, enumerable: true })",
    "const a = 1; Object.defineProperty(exports, 'a', { enumerable: true, get() { return a } });"
    "Object.defineProperty(exports, 'b', { get: () => 1 })",
    "const a = 1, c = 2; module.exports = { a, b: c, 'q': a, ...Math, d: 1, c }",
    "const a = 1; module.exports = { /* first */ f: function () {}, a }",
    "const a = 1; module.exports = { f() { return { a } }, a }",
    "const other = { exports: {} }; other.exports.a = 1; module.exports = () => {}",
]
REFUSED = {
    SPY_ON_THEN + "require('timers/promises').setTimeout(1, 0, new AbortController())": "then",
    "Function.prototype.apply = () => {}; process.on('a', () => {}).emit('a')": "Function.proto",
    "String.prototype.concat = () => ''; console.log([1])": "concat",
    "Array.prototype[Symbol.iterator] = function* () {}; console.log([1])": "iterator",
    "Array.prototype.push = () => {}; console.log([1])": "Array.prototype.push",
    "process.stdout.write(Buffer.from([0xe2, 0x82]));"
    "process.stdout.write(Buffer.from([0xac, 10]))": "UTF-8",
    "({ ...console }).table([])": "console.table",
    "({ ...globalThis })": "atob",
    "console.log([...'abcdef', 'e\\u0301'])": "width",
    "process.on('exit', () => {}); process.exit('3')": "exit code",
}
INCOMPLETE = [
    "console.error = console.log; console.trace()",
    "console.error = console.log; process.emitWarning('a')",
]


def assert_same_outcome(files, folder):
    """The first of the files is the program."""
    for name, source in files.items():
        (folder / name).write_text(source)
    path = folder / next(iter(files))
    node = run(NODE, path)
    result = json.loads(run(REFLOOP, "explore", "--json", path).stdout)
    assert node.returncode != 1, node.stderr
    assert result.get("complete"), result
    outcomes = [(outcome["stdout"], outcome["exit"]) for outcome in result["outcomes"]]
    assert outcomes == [(node.stdout.splitlines(), node.returncode)]


@pytest.mark.parametrize("name", SAME_AS_NODE)
def test_program_has_the_outcome_of_node(name, tmp_path):
    assert_same_outcome({"main.cjs": SAME_AS_NODE[name]}, tmp_path)


@pytest.mark.parametrize("name", WITH_FILES)
def test_modules_have_the_outcome_of_node(name, tmp_path):
    assert_same_outcome(WITH_FILES[name], tmp_path)


@pytest.mark.parametrize("source", COMMONJS_EXPORTS)
def test_a_commonjs_file_exports_the_names_that_node_finds(source, tmp_path):
    main = "import * as names from './a.cjs'; console.log(names)"
    assert_same_outcome({"main.mjs": main, "a.cjs": source}, tmp_path)


def test_what_cannot_be_followed_is_refused(tmp_path):
    for source, result in explore_each(list(REFUSED), tmp_path).items():
        assert result.get("error", {}).get("kind") == "refusal", source
        assert REFUSED[source] in result["error"]["message"]


def test_reports_to_a_replaced_console_error_make_the_set_incomplete(tmp_path):
    for source, result in explore_each(INCOMPLETE, tmp_path).items():
        assert "console.error" in " ".join(result["reasons"]), source
