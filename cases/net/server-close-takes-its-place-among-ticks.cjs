// The close event of an idle server is exactly one tick, queued by close().
// rule: net-server-close-is-tick
// features: next-tick net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  process.nextTick(() => console.log('earlier tick'));
  server.close(() => console.log('close'));
  process.nextTick(() => console.log('later tick'));
});
