// A write to a destroyed socket fails through its callback alone, before close.
// rule: net-destroy
// features: immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.on('error', () => console.log('error event'));
  peer.on('close', () => console.log('close'));
  peer.destroy();
  peer.write('late', (error) => console.log('callback', error.code));
  setImmediate(() => console.log('immediate'));
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
