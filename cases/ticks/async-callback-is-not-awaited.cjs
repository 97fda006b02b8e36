// The next tick does not wait for the promise that an async tick callback returns.
// rule: tick-fifo
// features: promise next-tick
process.nextTick(async () => {
  console.log('first starts');
  await null;
  console.log('first ends');
});
process.nextTick(() => console.log('second'));
