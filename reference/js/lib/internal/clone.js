// structuredClone, which also copies the messages of ports. Transfers are not modelled.

const { classOf } = binding.native('text');

const PROXY_CLASS = classOf(new Proxy({}, {}));
const ERROR_CLASSES = { EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

function cannotClone(text) {
  const { DOMException } = require('internal/dom_exception');
  return new DOMException(`${text} could not be cloned.`, 'DataCloneError');
}

function copyProperties(source, target, copies) {
  for (const key of Object.keys(source)) {
    const value = copy(source[key], copies);
    Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
  }
}

function copyError(source, target, copies) {
  const { hide } = require('internal/errors');
  if (Object.hasOwn(source, 'message')) hide(target, 'message', String(source.message));
  if (Object.hasOwn(source, 'cause')) hide(target, 'cause', copy(source.cause, copies));
  hide(target, 'stack', source.stack);
}

function copyView(view, copies) {
  const Class = globalThis[view[Symbol.toStringTag]];
  return new Class(copy(view.buffer, copies), view.byteOffset, view.length ?? view.byteLength);
}

// For each kind: how to make the copy, and how to fill it once it can be found again by a cycle.
const KINDS = {
  Array: [(array) => new Array(array.length), copyProperties],
  ArrayBuffer: [(buffer) => buffer.slice(0)],
  BigInt: [(box) => Object(box.valueOf())],
  Boolean: [(box) => Object(box.valueOf())],
  Date: [(date) => new Date(date.getTime())],
  Error: [(error) => new (Object.hasOwn(ERROR_CLASSES, error.name) ? ERROR_CLASSES[error.name] : Error)(), copyError],
  Map: [() => new Map(), (map, target, copies) => [...map].forEach(([k, v]) => target.set(copy(k, copies), copy(v, copies)))],
  Number: [(box) => Object(box.valueOf())],
  Object: [() => ({}), copyProperties],
  RegExp: [(pattern) => new RegExp(pattern.source, pattern.flags)],
  Set: [() => new Set(), (set, target, copies) => [...set].forEach((member) => target.add(copy(member, copies)))],
  String: [(box) => Object(box.valueOf())],
  View: [copyView],
};

function copy(value, copies) {
  if (typeof value === 'symbol' || typeof value === 'function') throw cannotClone(String(value));
  if (typeof value !== 'object' || value === null) return value;
  if (classOf(value) === PROXY_CLASS) throw cannotClone(Array.isArray(value) ? '[object Array]' : '#<Object>');
  if (copies.has(value)) return copies.get(value);
  const kind = ArrayBuffer.isView(value) ? 'View' : Object.prototype.toString.call(value).slice(8, -1);
  if (['Promise', 'WeakMap', 'WeakSet', 'WeakRef'].includes(kind)) throw cannotClone(`#<${kind}>`);
  if (!Object.hasOwn(KINDS, kind) || value[Symbol.for('refloop.opaque')]) binding.refuse(`cloning this ${kind}`);
  const [make, fill] = KINDS[kind];
  const target = make(value, copies);
  copies.set(value, target);
  fill?.(value, target, copies);
  return target;
}

exports.structuredClone = function structuredClone(value, options) {
  if (arguments.length === 0) throw require('internal/errors').missingArgs('value');
  if (options !== undefined && options !== null) {
    const transfers = typeof options !== 'object' || Symbol.iterator in options || (options.transfer?.length ?? 0) > 0;
    if (transfers || options.transfer instanceof Set) binding.refuse('a transfer list');
  }
  return copy(value, new Map());
};
