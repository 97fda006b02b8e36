// A timeout that has run goes on reporting a reference.
// rule: has-ref-after-end
// features: timeout immediate timer-ref

const timeout = setTimeout(() => {
  console.log('timeout');
  setImmediate(() => console.log('hasRef', timeout.hasRef()));
}, 1);
