// A lookup of localhost is a pool job, so a later lookup of a literal and an overdue timeout pass
// it.
// rule: dns-name-is-pool-job
// features: timeout date dns
const dns = require('node:dns');

dns.lookup('localhost', 4, () => console.log('name'));
dns.lookup('127.0.0.1', () => console.log('literal'));
setTimeout(() => console.log('timeout'), 1);
const end = Date.now() + 5;
while (Date.now() < end);
