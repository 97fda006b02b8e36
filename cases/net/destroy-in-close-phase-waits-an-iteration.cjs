// A socket destroyed by a close listener emits its own close after the next check phase.
// rule: close-phase-lifo
// features: immediate net
const net = require('node:net');

const peers = [];
const server = net.createServer((peer) => {
  if (peers.push(peer) < 2) return;
  server.close();
  peers[0].destroy().on('close', () => {
    console.log('first close');
    peers[1].destroy().on('close', () => console.log('second close'));
    setImmediate(() => console.log('immediate'));
  });
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
  net.connect(server.address().port, '127.0.0.1');
});
