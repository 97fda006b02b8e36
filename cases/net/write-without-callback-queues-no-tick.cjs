// From late Node 20 on, two socket writes around one without a callback share one tick.
// rule: net-write-callback-is-tick
// features: next-tick net
const net = require('node:net');

const written = () => console.log('written');
const server = net.createServer((peer) => {
  server.close();
  peer.write('one', written);
  peer.write('bare');
  process.nextTick(() => console.log('tick'));
  peer.write('two', written);
  peer.end();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
