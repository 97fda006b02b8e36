// An unreferenced timer that a listener sets with the thrower's own delay waits that delay in full.
// rule: throw-in-timer-resumes
// features: timeout timer-ref process-events
process.once('uncaughtException', () => {
  console.log('handled');
  setTimeout(() => console.log('short'), 10);
  setTimeout(() => console.log('unreferenced'), 40).unref();
  setTimeout(() => console.log('holder'), 70);
});
setTimeout(() => {
  throw new Error('after 40 ms');
}, 40);
