// A lookup of a literal in a beforeExit listener is answered without a second beforeExit.
// rule: dns-literal-is-tick
// features: process-events dns
const dns = require('node:dns');

let calls = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++calls === 1) dns.lookup('127.0.0.1', () => console.log('answer'));
});
