// dns.lookup of an IP literal takes its place in the tick queue.
// rule: dns-literal-is-tick
// features: promise next-tick dns
const dns = require('node:dns');

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('earlier tick'));
dns.lookup('127.0.0.1', (error, address, family) => console.log(address, family));
process.nextTick(() => console.log('later tick'));
console.log('returned');
