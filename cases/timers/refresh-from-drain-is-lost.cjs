// A due timer refreshed by the tick just before its turn runs at once, and not again.
// rule: timer-refresh-lost
// features: next-tick timeout immediate timer-refresh date
setTimeout(() => {
  process.nextTick(() => sibling.refresh());
  setImmediate(() => console.log('immediate'));
}, 2);
const sibling = setTimeout(() => console.log('sibling'), 2);
for (const end = Date.now() + 6; Date.now() < end; );
