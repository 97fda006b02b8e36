// In the second round of a drain, too, every tick runs before any microtask.
// rule: drain-repeats
// features: promise next-tick
for (const name of ['a', 'b']) {
  Promise.resolve().then(() => {
    process.nextTick(() => {
      console.log('tick', name);
      Promise.resolve().then(() => console.log('promise', name));
    });
  });
}
