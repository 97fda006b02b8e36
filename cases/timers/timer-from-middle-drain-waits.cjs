// A timer set by the drain between two timers stays out of their phase, however slow the second is.
// rule: timer-run-fixes-now
// features: promise timeout immediate date
setTimeout(async () => {
  await null;
  setTimeout(() => console.log('new timeout'), 1);
  setImmediate(() => console.log('immediate'));
}, 2);
setTimeout(() => {
  for (const end = Date.now() + 5; Date.now() < end; );
  console.log('slow sibling');
}, 2);
for (const end = Date.now() + 6; Date.now() < end; );
