// A shutdown asked for by one poll callback completes only after the other callbacks of that poll.
// rule: net-shutdown-is-pending
// features: net
const net = require('node:net');

const server = net.createServer((peer) => {
  console.log('connection');
  server.close();
  peer.end(() => console.log('finish'));
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
});
