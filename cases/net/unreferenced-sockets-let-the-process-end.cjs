// An open connection with both ends unreferenced does not hold the process, and emits no close.
// rule: net-unref
// features: timer-ref process-events net
const net = require('node:net');

const server = net.createServer((peer) => {
  peer.unref();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connect');
    client.unref();
  });
  client.on('close', () => console.log('close'));
});
process.on('exit', () => console.log('exit'));
