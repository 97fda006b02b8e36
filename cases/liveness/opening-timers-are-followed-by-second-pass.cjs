// From Node 20 on, the first iteration has a timer phase at both ends, so a straggler of the first
// one runs.
// rule: liveness-test-position
// features: timeout timer-ref date
setTimeout(() => {
  console.log('overdue timer');
  setTimeout(() => console.log('straggler'), 1).unref();
  for (const end = Date.now() + 5; Date.now() < end; );
}, 1);
for (const end = Date.now() + 5; Date.now() < end; );
