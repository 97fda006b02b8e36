// Shutdowns complete in the order of the end() calls, each with a drain of its own.
// rule: net-shutdown-is-pending
// features: microtask net
const net = require('node:net');

const peers = [];
const server = net.createServer((peer) => {
  if (peers.push(peer) < 3) return;
  server.close();
  for (const index of [1, 2, 0]) {
    peers[index].end(() => {
      console.log('finish', index);
      queueMicrotask(() => console.log('microtask', index));
    });
  }
});
server.listen(0, '127.0.0.1', () => {
  for (let client = 0; client < 3; client++) net.connect(server.address().port, '127.0.0.1');
});
