// A write after end() gives its callback the error from a tick, just before the error event.
// rule: net-write-callback-is-tick
// features: promise net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.on('error', (error) => console.log('event', error.code));
  Promise.resolve().then(() => console.log('promise'));
  peer.end();
  peer.write('late', (error) => console.log('callback', error.code));
  console.log('returned');
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
