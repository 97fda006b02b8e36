// A rejected promise that an async function returns is not reported, but the function's own promise
// is.
// rule: rejection-tracks-chain-end
// features: promise process-events
const inner = Promise.reject('reason');
const outer = (async () => inner)();
process.on('unhandledRejection', (_, promise) => {
  console.log(promise === outer ? 'outer' : 'inner');
});
