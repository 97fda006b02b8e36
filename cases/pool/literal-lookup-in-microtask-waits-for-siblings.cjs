// Asked from a microtask, a lookup of an IPv6 literal waits for the other microtasks but not for
// the loop.
// rule: dns-literal-is-tick
// features: microtask immediate dns
const dns = require('node:dns');

setImmediate(() => console.log('immediate'));
queueMicrotask(() => {
  dns.lookup('::1', (error, address, family) => console.log('family', family));
  queueMicrotask(() => console.log('microtask'));
});
