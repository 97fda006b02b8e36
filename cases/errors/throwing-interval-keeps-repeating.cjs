// An interval runs again after its callback has thrown.
// rule: interval-requeued-after-callback
// features: interval process-events
process.on('uncaughtException', (error) => console.log('handled', error.message));
let runs = 0;
const interval = setInterval(() => {
  if (++runs === 3) clearInterval(interval);
  throw new Error(`run ${runs}`);
}, 1);
