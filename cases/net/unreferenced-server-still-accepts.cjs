// An unreferenced server accepts a connection while a client keeps the loop alive.
// rule: net-unref
// features: timer-ref process-events net
const net = require('node:net');

const server = net.createServer((peer) => {
  console.log('connection');
  peer.destroy();
});
server.unref().listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('close', () => console.log('client close'));
});
process.on('exit', () => console.log('exit'));
