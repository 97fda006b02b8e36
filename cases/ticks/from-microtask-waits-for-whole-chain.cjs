// A tick queued by a promise job waits even for jobs that do not exist yet.
// rule: tick-from-microtask-waits
// features: promise next-tick
Promise.resolve()
  .then(() => process.nextTick(() => console.log('tick')))
  .then(() => console.log('link 2'))
  .then(() => console.log('link 3'))
  .then(() => console.log('link 4'));
