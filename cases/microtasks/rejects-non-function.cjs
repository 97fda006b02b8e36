// queueMicrotask throws at once for a callback that is no function, where then accepts it.
// rule: callback-must-be-function
// features: promise microtask
Promise.resolve('passed through').then(null).then(console.log);
try {
  queueMicrotask(null);
} catch (error) {
  console.log(error.name);
}
