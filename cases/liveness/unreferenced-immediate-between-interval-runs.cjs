// An unreferenced immediate needs no referenced one beside it: the check phase between two runs of
// an interval takes it.
// rule: immediate-unref
// features: interval immediate timer-ref
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 1) setImmediate(() => console.log('unreferenced immediate')).unref();
  else clearInterval(interval);
}, 1);
