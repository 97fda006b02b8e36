const util = require('util');

class Point { x = 1; y = 2; }
class Shape extends Point {}
class Tagged { get [Symbol.toStringTag]() { return 'Label'; } }
class List extends Array {}
const cycle = { name: 'cycle', list: [] };
cycle.list.push(cycle, { cycle });
const rejected = Promise.reject('no');
rejected.catch(() => {});
const bare = (members) => Object.assign(Object.create(null), members);

const leaves = [
  0, -0, 1.5, 1e21, NaN, 12345678, 10n, true, null, undefined, Symbol('s'), '', 'a', "it's", `"'`, '"\'`', 'a\nb',
  '\x01\x7f\\', 'é', '\ud800', 'word '.repeat(8), 'a line of some length\n'.repeat(5), [], {}, [,], [1, , , 2], new Array(5),
  new Point(), new Shape(), new Tagged(), List.of(1), Point, Shape, class {}, () => {}, function named() {},
  async function later() {}, function* steps() {}, async function* both() {}, Object.assign(function f() {}, { a: 1 }),
  new Map(), new Set(), new WeakSet(), new WeakMap(), new Date(0), new Date(NaN), /a/gi, Object(1), Object('ab'),
  new Promise(() => {}), Promise.resolve({ a: [1] }), rejected, Buffer.from('hi'), Buffer.alloc(0), Buffer.alloc(60),
  new Uint8Array(3), new Float64Array(0), bare({}), bare({ a: 1 }), cycle, { get a() { return 1; }, set b(v) {} },
  { 'a-b': 1, 0: 2, $: 3, [Symbol('k')]: 4 }, Object.assign([1], { extra: 2 }), (function () { return arguments; })(1),
  { [util.inspect.custom]: () => 'one\ntwo' }, { [util.inspect.custom]: (depth) => ({ depth }) }, (function* () {})(),
];
for (const leaf of leaves) console.log(leaf, [leaf], { a: { b: { c: leaf } } });

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const several = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function value(depth) {
  const count = below(below(3) ? 4 : 10);
  switch (depth === 0 ? 9 : below(9)) {
    case 0: return several(count, () => value(depth - 1));
    case 1: return several(below(130), () => below(10 ** (1 + below(count + 1))));
    case 2: return several(below(40), () => 'x'.repeat(below(count * 3 + 1)));
    case 3: return new Map(several(count, () => [value(0), value(depth - 1)]));
    case 4: return new Set(several(count, () => value(depth - 1)));
    case 5:
    case 6: return Object.fromEntries(several(count, (i) => ['key'.repeat(1 + below(3)) + i, value(depth - 1)]));
    default: return leaves[below(leaves.length)];
  }
}
for (let i = 0; i < 400; i++) console.log(value(4));
for (const options of [{ depth: null }, { depth: 0 }, { breakLength: Infinity }, { compact: false }, { maxArrayLength: 2 }]) {
  for (let i = 0; i < 20; i++) console.log(util.inspect(value(4), options));
}

const operands = [1.5, -0, '12px', 3n, null, undefined, Symbol('s'), { a: { b: 1 } }, [1, [2]], new Point(), { toString: () => 'mine' }];
for (const directive of 'sdifOc') {
  for (const operand of operands) console.log(`<%${directive}>`, operand);
}
console.log('%j %j %o', { a: [1] }, cycle, 'text');
console.log('%s %% %x %s', 'only');
console.log('100%%');
console.log('%', 's', 1);
console.log(1, '%s', 'a');
console.log('%s', Buffer.from('bytes'));
console.info('info');
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: 0 });
console.count();
console.count();
console.group('group');
console.log('two\nlines', { a: 1 });
console.groupEnd();
console.error(new Error('only on stderr'), new Proxy({}, {}));
