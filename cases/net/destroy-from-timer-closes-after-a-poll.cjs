// The peer of a socket destroyed by a timer sees end before that socket emits close.
// rule: net-destroy
// features: timeout net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  setTimeout(() => peer.destroy().on('close', () => console.log('server socket close')), 5);
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('end', () => console.log('client end'));
});
