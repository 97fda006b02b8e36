// An async exit listener gets past its awaits of values, after the other listeners, but not past a
// tick.
// rule: exit-listener-microtasks
// features: promise next-tick process-events
process.on('exit', async () => {
  await null;
  console.log('past first await');
  await null;
  console.log('past second await');
  await new Promise((resolve) => process.nextTick(resolve));
  console.log('past a tick');
});
process.on('exit', () => console.log('second listener'));
