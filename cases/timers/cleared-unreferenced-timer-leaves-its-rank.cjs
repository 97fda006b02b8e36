// An unreferenced timer leaves its rank behind even when it was the only one of its delay.
// rule: timer-list-keeps-stale-key
// features: timeout timer-ref date
clearTimeout(setTimeout(() => console.log('cleared'), 10).unref());
setTimeout(() => console.log('due at 15'), 15);
for (const end = Date.now() + 10; Date.now() < end; );
setTimeout(() => console.log('due at 20'), 10);
for (const end = Date.now() + 15; Date.now() < end; );
