// Awaiting a rejected promise runs the catch and finally blocks together in the first job.
// rule: await-hop
// features: promise
(async () => {
  try {
    await Promise.reject('reason');
  } catch (reason) {
    console.log('catch', reason);
  } finally {
    console.log('finally');
  }
})();
Promise.resolve().then(() => console.log('second job'));
