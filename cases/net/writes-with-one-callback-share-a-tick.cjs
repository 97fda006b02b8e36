// Two writes in a row with the same callback report from one tick, ahead of a tick queued between
// them.
// rule: net-write-callback-is-tick
// features: next-tick net
const net = require('node:net');

const written = () => console.log('written');
const server = net.createServer((peer) => {
  server.close();
  peer.write('a', written);
  process.nextTick(() => console.log('tick'));
  peer.write('b', written);
  peer.end();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
