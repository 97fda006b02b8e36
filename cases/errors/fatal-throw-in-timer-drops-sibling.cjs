// An exception in a timer ends the process before its promise job and the next due timer.
// rule: uncaught-exception-is-fatal
// features: promise timeout
setTimeout(() => {
  Promise.resolve().then(() => console.log('promise'));
  console.log('throwing');
  throw new Error('fatal');
}, 1);
setTimeout(() => console.log('sibling'), 1);
