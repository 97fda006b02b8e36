// A timer set after the only one of its delay was cleared is ranked by its own deadline.
// rule: timer-list-keeps-stale-key
// features: timeout date
const elder = setTimeout(() => console.log('cleared'), 10);
setTimeout(() => console.log('due at 15'), 15);
for (const end = Date.now() + 10; Date.now() < end; );
clearTimeout(elder);
setTimeout(() => console.log('due at 20'), 10);
for (const end = Date.now() + 15; Date.now() < end; );
