// An overdue unreferenced timeout left by the last immediate runs only where timers come last in an
// iteration.
// rule: liveness-test-position
// features: timeout immediate timer-ref date
setImmediate(() => {
  console.log('last immediate');
  setTimeout(() => console.log('timeout'), 1).unref();
  const end = Date.now() + 5;
  while (Date.now() < end);
});
