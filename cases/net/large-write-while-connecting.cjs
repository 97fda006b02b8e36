// A held write of 20000 bytes is above the high-water mark before Node 22, so a drain follows
// connect.
// rule: net-drain-above-high-water-mark
// features: immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.resume();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  console.log('room', client.write('x'.repeat(20000)));
  client.on('drain', () => console.log('drain'));
  client.on('connect', () => {
    console.log('connect');
    setImmediate(() => client.end());
  });
});
