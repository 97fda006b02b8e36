// A throwing interval is queued again before the listener runs, ahead of the listener's timeout.
// rule: interval-requeued-after-callback
// features: timeout interval process-events
process.on('uncaughtException', () => setTimeout(() => console.log('timeout from listener'), 3));
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 1) throw new Error('once');
  clearInterval(interval);
}, 3);
