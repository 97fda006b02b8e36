// Writes with different callbacks each get a tick, so a tick queued between them runs between them.
// rule: net-write-callback-is-tick
// features: next-tick net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.write('a', () => console.log('first written'));
  process.nextTick(() => console.log('tick'));
  peer.write('b', () => console.log('second written'));
  peer.end();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
