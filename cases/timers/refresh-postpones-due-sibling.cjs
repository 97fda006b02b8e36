// Refreshing a due timer directly from the timer before it takes it out of the phase.
// rule: timer-refresh-restarts
// features: timeout immediate timer-refresh date
setTimeout(() => {
  sibling.refresh();
  setImmediate(() => console.log('immediate'));
}, 2);
const sibling = setTimeout(() => console.log('sibling'), 2);
for (const end = Date.now() + 6; Date.now() < end; );
