// A shutdown asked for by a finish listener after poll still completes before that iteration's
// immediates.
// rule: net-shutdown-is-pending
// features: immediate net
const net = require('node:net');

const peers = [];
const server = net.createServer((peer) => {
  if (peers.push(peer) < 2) return;
  server.close();
  setImmediate(() => console.log('immediate'));
  peers[0].end(() => {
    console.log('first finish');
    peers[1].end(() => console.log('second finish'));
  });
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1');
  net.connect(server.address().port, '127.0.0.1');
});
