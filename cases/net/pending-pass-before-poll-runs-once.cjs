// A shutdown asked for during the pending phase is not part of that pass, and completes after poll.
// rule: net-shutdown-is-pending
// features: immediate net
const net = require('node:net');

const peers = [];
const server = net.createServer((peer) => {
  if (peers.push(peer) < 2) return;
  server.close();
  setImmediate(() => {
    peers[0].end(() => {
      console.log('first finish');
      peers[1].end(() => console.log('second finish'));
    });
  });
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('end', () => console.log('client end'));
  net.connect(server.address().port, '127.0.0.1');
});
