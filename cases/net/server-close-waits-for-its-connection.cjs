// A closed server emits close only when its connection is destroyed, and before that socket's own
// close.
// rule: net-server-close-is-tick
// features: timeout immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close(() => console.log('server close'));
  peer.on('close', () => console.log('socket close'));
  setTimeout(() => {
    console.log('destroy');
    peer.destroy();
    setImmediate(() => console.log('immediate'));
  }, 5);
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
