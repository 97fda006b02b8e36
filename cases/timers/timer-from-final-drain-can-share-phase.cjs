// A timer set by the last timer's microtask, and seen overdue by a later call, beats an immediate
// up to Node 20 only.
// rule: timer-final-drain-reentry
// features: promise timeout immediate date
setTimeout(async () => {
  await null;
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
  clearTimeout(setTimeout(() => {}, 30));
}, 1);
