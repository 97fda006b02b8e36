// Sockets destroyed in the order 1, 2, 3 emit close in the order 3, 2, 1.
// rule: close-phase-lifo
// features: net
const net = require('node:net');

const peers = [];
const server = net.createServer((peer) => {
  if (peers.push(peer) < 3) return;
  server.close();
  peers.forEach((each, index) => each.destroy().on('close', () => console.log('close', index + 1)));
});
server.listen(0, '127.0.0.1', () => {
  for (let client = 0; client < 3; client++) net.connect(server.address().port, '127.0.0.1');
});
