// The callback of a write made in a promise job waits for the remaining jobs but not for the loop.
// rule: stdout-callback-is-tick
// features: promise immediate stdout-write
setImmediate(() => console.log('immediate'));
Promise.resolve()
  .then(() => process.stdout.write('text\n', () => console.log('written')))
  .then(() => console.log('next job'));
