// A timer takes over the rank of a cleared elder of the same delay, and overtakes an earlier
// deadline.
// rule: timer-list-keeps-stale-key
// features: timeout date
const elder = setTimeout(() => console.log('cleared'), 10);
setTimeout(() => console.log('due at 15'), 15);
for (const end = Date.now() + 10; Date.now() < end; );
setTimeout(() => console.log('due at 20'), 10);
clearTimeout(elder);
for (const end = Date.now() + 15; Date.now() < end; );
