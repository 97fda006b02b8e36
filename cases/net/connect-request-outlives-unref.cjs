// A connection attempt keeps the loop alive even when its socket is unreferenced.
// rule: net-unref
// features: timer-ref process-events net
const net = require('node:net');

const server = net.createServer((peer) => peer.unref()).unref();
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1', () => console.log('connect')).unref();
});
process.on('exit', () => console.log('exit'));
