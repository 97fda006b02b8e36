// A timer set directly by a timer stays out of the phase even when a later call has seen its
// deadline pass.
// rule: timer-run-fixes-now
// features: timeout immediate date
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('overdue timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
  clearTimeout(setTimeout(() => {}, 30));
}, 1);
