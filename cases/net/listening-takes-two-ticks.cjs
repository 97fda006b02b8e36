// Given a host, listen() binds in one tick and emits listening in the next, ahead of promise jobs.
// rule: net-listening-is-tick
// features: promise next-tick net
const net = require('node:net');

Promise.resolve().then(() => console.log('promise'));
const server = net.createServer().listen(0, '127.0.0.1', () => {
  console.log('listening');
  server.close();
});
process.nextTick(() => {
  console.log('tick 1');
  process.nextTick(() => console.log('tick 2'));
});
