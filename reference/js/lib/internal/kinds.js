// Tells what an object really is, by comparing its engine class with those of samples.

const { classOf } = binding.native('text');

const samples = {
  object: [{}],
  array: [[]],
  arguments: [(function () { return arguments; })(), Function('return arguments')()],
  error: [new Error()],
  date: [new Date(0)],
  regexp: [/x/],
  map: [new Map()],
  set: [new Set()],
  weak: [new WeakMap(), new WeakSet()],
  boxed: [0, '', false, 0n, Symbol.iterator].map(Object),
  generator: [(function* () {})(), (async function* () {})()],
  proxy: [new Proxy({}, {})],
};
const kinds = new Map();
for (const [kind, values] of Object.entries(samples)) {
  for (const value of values) kinds.set(classOf(value), kind);
}

// Returns one of the names above, 'function', 'promise', 'typed', 'other' or, for a primitive, undefined.
exports.kindOf = (value) => {
  if (Object(value) !== value) return undefined;
  const kind = kinds.get(classOf(value));
  if (kind !== undefined) return kind;
  if (typeof value === 'function') return 'function';
  if (binding.promiseState(value)) return 'promise';
  return ArrayBuffer.isView(value) && !(value instanceof DataView) ? 'typed' : 'other';
};
