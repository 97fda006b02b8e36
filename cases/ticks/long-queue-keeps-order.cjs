// Five thousand waiting ticks keep their order and all precede a promise job.
// rule: tick-fifo
// features: promise next-tick
let next = 0;
Promise.resolve().then(() => console.log('ticks in order:', next));
for (let place = 0; place < 5000; place++) {
  process.nextTick(() => {
    if (place === next) next++;
  });
}
