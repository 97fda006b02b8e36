// end() called by a timer emits finish in the pending phase, before the poll in which the peer sees
// end.
// rule: net-shutdown-is-pending
// features: timeout immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  setTimeout(() => {
    setImmediate(() => console.log('immediate'));
    peer.end(() => console.log('finish'));
  }, 5);
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('end', () => console.log('client end'));
});
