// A catch on one branch does not cover two other branches of the same promise.
// rule: rejection-tracks-chain-end
// features: promise process-events
process.on('unhandledRejection', (_, promise) => console.log('unhandled', names.get(promise)));
const root = Promise.reject('reason');
const names = new Map([
  [root.then(() => {}), 'left'],
  [root.then(() => {}), 'right'],
]);
root.catch(() => console.log('caught'));
