// A tick queued early in a chain of 1200 microtasks waits for the last of them.
// rule: tick-from-microtask-waits
// features: microtask next-tick
let done = 0;
queueMicrotask(function step() {
  if (done === 0) process.nextTick(() => console.log('tick after steps:', done));
  if (++done < 1200) queueMicrotask(step);
});
