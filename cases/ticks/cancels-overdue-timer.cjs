// A tick is in time to clear a timer that expired during the script.
// rule: tick-before-loop
// features: next-tick timeout date
const timer = setTimeout(() => console.log('timeout'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
process.nextTick(() => {
  clearTimeout(timer);
  console.log('cleared');
});
