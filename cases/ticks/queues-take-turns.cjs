// Ticks and microtasks that queue each other alternate until done, all before an immediate.
// rule: drain-repeats
// features: microtask next-tick immediate
setImmediate(() => console.log('immediate'));
function serve(round) {
  console.log('tick', round);
  queueMicrotask(() => {
    console.log('microtask', round);
    if (round < 3) process.nextTick(serve, round + 1);
  });
}
process.nextTick(serve, 1);
