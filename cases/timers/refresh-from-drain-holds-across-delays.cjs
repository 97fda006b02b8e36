// A tick's refresh of the next due timer does take effect when that timer has another delay.
// rule: timer-refresh-lost
// features: next-tick timeout immediate timer-refresh date
setTimeout(() => {
  process.nextTick(() => other.refresh());
  setImmediate(() => console.log('immediate'));
}, 2);
const other = setTimeout(() => console.log('other'), 3);
for (const end = Date.now() + 7; Date.now() < end; );
