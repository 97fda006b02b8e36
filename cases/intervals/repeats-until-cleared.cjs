// An interval runs again and again until it clears itself, and finishes that last call.
// rule: interval-repeats
// features: interval
let runs = 0;
const interval = setInterval(() => {
  if (++runs === 3) clearInterval(interval);
  console.log('run', runs);
}, 2);
