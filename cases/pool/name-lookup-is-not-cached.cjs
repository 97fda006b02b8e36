// A second lookup of the same name makes a trip of its own.
// rule: dns-name-is-pool-job
// features: immediate dns
const dns = require('node:dns');

dns.lookup('localhost', 4, () => {
  dns.lookup('localhost', 4, (error, address) => console.log('again', address));
  setImmediate(() => console.log('immediate'));
});
