// A promise resolved by one tick gets no reaction until the other ticks have run.
// rule: tick-queue-drains-fully
// features: promise next-tick
let open;
new Promise((resolve) => (open = resolve)).then(() => console.log('reaction'));
process.nextTick(() => {
  open();
  console.log('resolving tick');
});
process.nextTick(() => console.log('following tick'));
