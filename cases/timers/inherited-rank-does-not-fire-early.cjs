// The wake-up left by a cleared timer does not run its successor before time.
// rule: timer-list-keeps-stale-key
// features: timeout date
const elder = setTimeout(() => console.log('cleared'), 110);
for (const end = Date.now() + 30; Date.now() < end; );
const start = Date.now();
setTimeout(() => console.log('waited in full:', Date.now() - start >= 109), 110);
clearTimeout(elder);
