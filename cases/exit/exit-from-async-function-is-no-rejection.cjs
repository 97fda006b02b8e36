// process.exit() after an await stops the microtask queue and rejects nothing.
// rule: process-exit-is-immediate
// features: promise process-exit
(async () => {
  await null;
  console.log('exiting');
  process.exit(2);
})().catch(() => console.log('rejected'));
Promise.resolve().then(() => console.log('next job'));
