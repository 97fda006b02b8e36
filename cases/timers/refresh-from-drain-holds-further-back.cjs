// A microtask's refresh does take effect on a due timer that is not next in line.
// rule: timer-refresh-lost
// features: microtask timeout immediate timer-refresh date
setTimeout(() => {
  queueMicrotask(() => third.refresh());
  setImmediate(() => console.log('immediate'));
}, 2);
setTimeout(() => console.log('second'), 2);
const third = setTimeout(() => console.log('third'), 2);
for (const end = Date.now() + 6; Date.now() < end; );
