// With a signal, a promise immediate resumes its caller in the sixth microtask generation.
// rule: timers-promises-signal-hops
// features: promise immediate timers-promises abort
const { setImmediate: nextTurn } = require('node:timers/promises');

let counting = false;
async function countHops() {
  counting = true;
  for (let hop = 1; hop <= 7; hop++) {
    await null;
    console.log('hop', hop);
  }
}
const value = {
  // Resolving reads this property, which marks the moment at which the immediate runs.
  get then() {
    if (!counting) countHops();
    return undefined;
  },
};
nextTurn(value, { signal: new AbortController().signal }).then(() => console.log('resumed'));
