// The same two calls run tick first before an await and microtask first after it.
// rule: tick-from-microtask-waits
// features: promise microtask next-tick
function pair(when) {
  process.nextTick(() => console.log('tick', when));
  queueMicrotask(() => console.log('microtask', when));
}
(async () => {
  pair('before await');
  await null;
  pair('after await');
})();
