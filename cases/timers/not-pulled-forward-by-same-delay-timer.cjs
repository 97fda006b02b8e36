// A timer waits its own full delay although an older timer of that delay has just run.
// rule: timer-delay-is-minimum
// features: timeout date
setTimeout(() => console.log('older'), 120);
setTimeout(() => {
  const start = Date.now();
  setTimeout(() => console.log('newer waited in full:', Date.now() - start >= 119), 120);
}, 20);
