// Polling a flag with await never lets the immediate that sets it run.
// rule: microtask-queue-drains-fully
// features: promise immediate
let flag = false;
setImmediate(() => {
  flag = true;
  console.log('flag set');
});
(async () => {
  let polls = 0;
  while (!flag && polls < 300) await polls++;
  console.log('gave up after', polls);
})();
