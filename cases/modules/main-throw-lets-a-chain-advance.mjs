// An exception from an ES module main takes several jobs to reach its handler, so a promise chain
// gets past its first link.
// rule: esm-throw-is-rejection
// features: promise process-events esm
process.on('uncaughtException', () => console.log('handler'));
Promise.resolve()
  .then(() => console.log('first link'))
  .then(() => console.log('second link'));
throw new Error('from main');
