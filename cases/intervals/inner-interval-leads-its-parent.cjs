// An interval started by another of the same period runs ahead of it from then on.
// rule: interval-requeued-after-callback
// features: interval
let inner;
let runs = 0;
const outer = setInterval(() => {
  console.log('outer');
  inner ??= setInterval(() => console.log('inner'), 3);
  if (++runs < 3) return;
  clearInterval(outer);
  clearInterval(inner);
}, 3);
