// Without a signal, a promise immediate resumes its caller in the first microtask generation.
// rule: timers-promises-share-queues
// features: promise immediate timers-promises
const timers = require('node:timers/promises');

const value = {
  // Resolving the promise reads this property, which marks the moment at which the immediate runs.
  get then() {
    Promise.resolve()
      .then(() => console.log('hop 1'))
      .then(() => console.log('hop 2'));
    return undefined;
  },
};
timers.setImmediate(value).then(() => console.log('resumed'));
