// Code that awaits one immediate resumes before the next immediate of the batch.
// rule: drain-between-immediates
// features: promise immediate
(async () => {
  await new Promise((resolve) => setImmediate(resolve));
  console.log('resumed');
})();
setImmediate(() => console.log('second immediate'));
