// An interval that has already been queued again is cancelled by its own promise job.
// rule: timer-clear
// features: promise interval date
const interval = setInterval(() => {
  console.log('run');
  Promise.resolve().then(() => clearInterval(interval));
  for (const end = Date.now() + 5; Date.now() < end; );
}, 1);
