// A listener that stops the abort event cannot keep it from a promise timer, except on early Node
// 18.
// rule: timers-promises-abort
// features: promise immediate timers-promises abort
const { setImmediate: nextTurn } = require('node:timers/promises');

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
nextTurn(null, { signal }).then(
  () => console.log('ran'),
  (error) => console.log(error.name),
);
controller.abort();
console.log('aborted');
