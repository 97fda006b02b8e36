// With a signal, a sleep resumes its caller in the sixth microtask generation.
// rule: timers-promises-signal-hops
// features: promise timeout timers-promises abort
const { setTimeout: sleep } = require('node:timers/promises');

const { signal } = new AbortController();
const value = {
  // Resolving the sleep reads this property, which marks the moment at which the timer fires.
  get then() {
    countHops();
    return undefined;
  },
};
let counting = false;
async function countHops() {
  if (counting) return;
  counting = true;
  for (let hop = 1; hop <= 7; hop++) {
    await null;
    console.log('hop', hop);
  }
}
sleep(1, value, { signal }).then(() => console.log('resumed'));
