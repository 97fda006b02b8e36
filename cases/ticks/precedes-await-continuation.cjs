// Awaiting a plain value in a main script is enough to let a later tick run.
// rule: tick-before-microtask
// features: promise next-tick
let ready = false;
(async () => {
  await null;
  console.log('ready after await:', ready);
})();
process.nextTick(() => {
  ready = true;
});
