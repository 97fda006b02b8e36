// After a rejection in a close listener, what the unhandledRejection listener queues drains ticks
// first.
// rule: tick-before-microtask
// features: promise next-tick timer-ref process-events net

const net = require('node:net');

process.on('unhandledRejection', () => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
const server = net.createServer((socket) => socket.resume());
server.unref().listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.end());
  client.resume().on('close', () => Promise.reject(new Error('closed')));
});
