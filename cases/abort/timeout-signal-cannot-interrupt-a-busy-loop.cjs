// A timeout signal stays unaborted through blocking code and awaits, until the loop runs its timer.
// rule: abort-timeout-is-unreferenced
// features: promise immediate date abort
const signal = AbortSignal.timeout(1);
const end = Date.now() + 5;
while (Date.now() < end);
(async () => {
  await null;
  console.log('after await', signal.aborted);
  await new Promise((resolve) => setImmediate(resolve));
  console.log('after immediate', signal.aborted);
})();
