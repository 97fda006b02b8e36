// Destroying one of two connections does not yet let a closed server emit close.
// rule: net-server-close-is-tick
// features: net
const net = require('node:net');

const peers = [];
const server = net.createServer((peer) => {
  if (peers.push(peer) < 2) return;
  server.close(() => console.log('server close'));
  peers[0].destroy().on('close', () => {
    console.log('first closed');
    peers[1].destroy().on('close', () => console.log('second closed'));
  });
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
  net.connect(server.address().port, '127.0.0.1');
});
