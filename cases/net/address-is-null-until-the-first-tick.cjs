// A server given a host has no address until its first tick has run.
// rule: net-listening-is-tick
// features: next-tick net
const net = require('node:net');

const server = net.createServer();
const report = (when) => console.log(when, server.address() === null ? 'unbound' : 'bound');
process.nextTick(report, 'earlier tick');
server.listen(0, '127.0.0.1', () => server.close());
process.nextTick(report, 'later tick');
report('script');
