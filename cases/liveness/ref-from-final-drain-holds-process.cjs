// A promise job of the last timer can reference a timer again and so keep the process alive.
// rule: ref-is-a-flag
// features: promise timeout timer-ref
setTimeout(() => {
  const pending = setTimeout(() => console.log('held again'), 10).unref();
  Promise.resolve().then(() => pending.ref());
}, 1);
