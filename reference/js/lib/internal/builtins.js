// Brings ECMAScript's built-ins in line with the V8 of the profile. This is loaded only for a program that
// names one of them, so a name added here belongs in the list of survey.c too.

const { hide } = require('internal/errors');

const { profile } = binding;

function remove(object, names) {
  for (const name of names.split(' ')) delete object[name];
}

function refuse(object, label, names) {
  remove(object, names);
  binding.guard(object, label, names);
}

// QuickJS gives the error of Promise.any no message. The steps, and so the hops, are the standard's.
hide(Promise, 'any', function any(inputs) {
  let resolve, reject;
  const result = new this((...resolvers) => {
    [resolve, reject] = resolvers;
  });
  const errors = [];
  let waiting = 1;
  function countDown() {
    if (--waiting === 0) reject(new AggregateError(errors, 'All promises were rejected'));
  }
  try {
    const toPromise = this.resolve;
    for (const input of inputs) {
      const index = errors.push(undefined) - 1;
      let called = false;
      waiting++;
      // The computed name reaches a replaced `then`, as the standard demands.
      toPromise.call(this, input)['then'](resolve, (error) => {
        if (called) return;
        called = true;
        errors[index] = error;
        countDown();
      });
    }
    countDown();
  } catch (error) {
    reject(error);
  }
  return result;
});

hide(Error, 'captureStackTrace', function captureStackTrace(object) {
  require('internal/stack_trace').capture(object);
});
Error.stackTraceLimit ??= 10;
const refuseHook = () => binding.refuse('Error.prepareStackTrace');
Object.defineProperty(Error, 'prepareStackTrace', { get: refuseHook, set: refuseHook });

for (const name of ['dispose', 'asyncDispose']) {
  Object.defineProperty(Symbol, name, { value: Symbol.for(`nodejs.${name}`) });
}

hide(Array, 'fromAsync', function fromAsync(items, ...rest) {
  return require('internal/from_async').fromAsync(this, items, ...rest);
});

remove(globalThis, 'InternalError');
remove(Math, 'sumPrecise');
const refuseCaller = () => binding.refuse('the caller of a function');
Object.defineProperty(Function.prototype, 'caller', { get: refuseCaller, set: refuseCaller });

if (profile.no_es2026_builtins) {
  remove(Iterator, 'concat');
  for (const Class of [Map, WeakMap]) remove(Class.prototype, 'getOrInsert getOrInsertComputed');
}
if (profile.no_es2025_builtins) {
  remove(Promise, 'try');
  remove(Error, 'isError');
  remove(RegExp, 'escape');
}
if (profile.no_es2024_builtins) {
  remove(Promise, 'withResolvers');
  remove(Array, 'fromAsync');
  for (const Class of [Object, Map]) remove(Class, 'groupBy');
  remove(Set.prototype, 'difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union');
  remove(Iterator.prototype, 'drop every filter find flatMap forEach map reduce some take toArray');
  remove(globalThis, 'Iterator');
}
if (profile.no_es2023_builtins) {
  remove(Array.prototype, 'toReversed toSorted toSpliced with');
  remove(String.prototype, 'isWellFormed toWellFormed');
}

// These depend on the garbage collector, on other threads or on locale data.
refuse(globalThis, '', 'WeakRef FinalizationRegistry');
refuse(Atomics, 'Atomics', 'wait waitAsync');
refuse(String.prototype, 'String.prototype', 'localeCompare');
refuse(Date.prototype, 'Date.prototype', 'toLocaleString toLocaleDateString toLocaleTimeString toTemporalInstant');
for (const Class of [Number, BigInt]) hide(Class.prototype, 'toLocaleString', () => binding.refuse('toLocaleString'));

refuse(JSON, 'JSON', 'rawJSON isRawJSON');
refuse(RegExp, 'RegExp', '$1 $2 $3 $4 $5 $6 $7 $8 $9 lastMatch lastParen leftContext rightContext');
refuse(Uint8Array, 'Uint8Array', 'fromBase64 fromHex');
refuse(Uint8Array.prototype, 'Uint8Array.prototype', 'toBase64 toHex setFromBase64 setFromHex');
