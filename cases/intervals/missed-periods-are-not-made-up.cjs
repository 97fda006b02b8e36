// An interval that is five periods late runs once, and then waits behind a shorter timeout.
// rule: interval-restarts-from-callback-start
// features: timeout interval date
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) clearInterval(interval);
}, 5);
for (const end = Date.now() + 27; Date.now() < end; );
setTimeout(() => console.log('timeout'), 4);
