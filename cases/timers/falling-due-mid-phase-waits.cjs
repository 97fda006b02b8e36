// A timer that falls due during a slow timer callback waits for that callback's immediate.
// rule: timer-run-fixes-now
// features: timeout immediate date
setTimeout(() => {
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 6; Date.now() < end; );
}, 1);
