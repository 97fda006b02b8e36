// The second run of an interval comes no sooner than two periods after it was set.
// rule: interval-repeats
// features: interval date
const start = Date.now();
let runs = 0;
const interval = setInterval(() => {
  if (++runs < 2) return;
  clearInterval(interval);
  console.log('two periods passed:', Date.now() - start >= 219);
}, 110);
