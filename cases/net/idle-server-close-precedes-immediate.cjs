// A server with no connections emits close from a tick, ahead of an immediate queued earlier.
// rule: net-server-close-is-tick
// features: immediate net
const net = require('node:net');

const server = net.createServer().on('close', () => console.log('event'));
server.listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('immediate'));
  server.close(() => console.log('callback'));
  console.log('returned');
});
