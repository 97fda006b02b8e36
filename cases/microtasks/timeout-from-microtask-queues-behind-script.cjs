// A timeout set by a microtask follows the script's timeout and precedes one set by that timer.
// rule: microtask-before-loop
// features: microtask timeout
queueMicrotask(() => setTimeout(() => console.log('set by microtask'), 0));
setTimeout(() => {
  console.log('set by script');
  setTimeout(() => console.log('set by timer'), 0);
}, 0);
