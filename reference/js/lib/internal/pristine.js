// Node's internals mostly call the original built-in methods, whatever the program has put in their place. Ours look
// each one up by `methodKeys[name]`, which is the name itself until the program replaces a method of that name.
// This module runs before such a program, and afterwards calls only what it has put aside.

const { defineProperty, getPrototypeOf } = Reflect;
const { getOwnPropertyNames, hasOwn } = Object;

const TypedArray = getPrototypeOf(Uint8Array);
const classes = [Array, ArrayBuffer, DataView, Date, Error, Function, Map, Number, Object, Promise, RegExp, Set, String];
classes.push(Symbol, TypedArray, WeakMap, WeakSet);

// Node calls a replacement of these in some places and not in others.
const UNPROTECTED = {
  Array: 'includes pop push shift splice',
  Function: 'apply bind call',
  Promise: 'catch finally then',
  RegExp: 'exec',
  String: 'charCodeAt indexOf startsWith',
};

const originals = { __proto__: null };
for (const owner of [JSON, Math, Reflect, ...classes, ...classes.map((Class) => Class.prototype)]) {
  for (const name of getOwnPropertyNames(owner)) {
    if (hasOwn(methodKeys, name)) originals[name] = { owner, method: owner[name], refusedAs: '', next: originals[name] };
  }
}

for (const Class of [Array, Function, Promise, RegExp, String]) {
  for (const name of UNPROTECTED[Class.name].split(' ')) {
    for (let entry = originals[name]; entry; entry = entry.next) {
      if (entry.owner === Class.prototype) entry.refusedAs = `${Class.name}.prototype.${name}`;
    }
  }
}

function findOriginal(receiver, name) {
  for (let link = Object(receiver); link !== null; link = getPrototypeOf(link)) {
    for (let entry = originals[name]; entry; entry = entry.next) {
      if (entry.owner !== link) continue;
      if (entry.refusedAs && link[name] !== entry.method) binding.refuse(`a replaced ${entry.refusedAs} under Node's own functions`);
      return entry.method;
    }
    if (hasOwn(link, name)) break;
  }
  return receiver[name];
}

function makeBypass(name) {
  const key = Symbol();
  function get() {
    return findOriginal(this, name);
  }
  if (!defineProperty(Object.prototype, key, { __proto__: null, get })) {
    binding.refuse(`a replaced ${name} method with a frozen Object.prototype`);
  }
  return key;
}

const { concat } = String.prototype;
const { values } = Array.prototype;

// QuickJS calls these for template literals and for spreads, where no key can be put in between.
function checkImplicitMethods() {
  if (String.prototype.concat !== concat) binding.refuse('a replaced String.prototype.concat');
  if (Array.prototype[Symbol.iterator] !== values) binding.refuse("a replaced array iterator under Node's own functions");
}

for (const name in originals) {
  let bypass;
  defineProperty(methodKeys, name, {
    get() {
      checkImplicitMethods();
      for (let entry = originals[name]; entry; entry = entry.next) {
        if (entry.owner[name] !== entry.method) return (bypass ??= makeBypass(name));
      }
      return name;
    },
  });
}
