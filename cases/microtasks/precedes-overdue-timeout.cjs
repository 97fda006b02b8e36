// A microtask queued after a timeout has expired still runs first.
// rule: microtask-before-loop
// features: microtask timeout date
setTimeout(() => console.log('timeout'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
queueMicrotask(() => console.log('microtask'));
