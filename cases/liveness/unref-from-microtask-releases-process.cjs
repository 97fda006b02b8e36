// A promise job of the last timer can release a pending timer, and the process ends.
// rule: timer-unref
// features: promise timeout immediate timer-ref
setImmediate(() => {
  setTimeout(() => {
    const pending = setTimeout(() => console.log('released timer'), 100);
    Promise.resolve().then(() => console.log('referenced:', pending.unref().hasRef()));
  }, 1);
});
