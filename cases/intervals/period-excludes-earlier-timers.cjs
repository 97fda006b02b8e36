// The next period counts from the interval's own turn, not from the start of a slow timer phase.
// rule: interval-restarts-from-callback-start
// features: timeout interval date
setTimeout(() => {
  for (const end = Date.now() + 10; Date.now() < end; );
  setTimeout(() => console.log('timeout'), 4);
}, 1);
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) clearInterval(interval);
}, 5);
for (const end = Date.now() + 9; Date.now() < end; );
