// Each of two timers that are due together is followed by its ticks and then its microtasks.
// rule: drain-between-timers
// features: promise microtask next-tick timeout
function fire(name) {
  console.log(name);
  Promise.reject(name).catch(() => console.log(name, 'catch'));
  queueMicrotask(() => console.log(name, 'microtask'));
  process.nextTick(console.log, name, 'tick');
}
setTimeout(fire, 2, 'one');
setTimeout(fire, 2, 'two');
