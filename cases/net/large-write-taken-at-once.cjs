// A write above the high-water mark asks for a drain only if that is 16 KiB and the mark is tested
// before the kernel takes the bytes.
// rule: net-drain-above-high-water-mark
// features: immediate net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  peer.resume();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('connect', () => {
    console.log('room', client.write('x'.repeat(20000)));
    client.on('drain', () => console.log('drain'));
    setImmediate(() => client.end());
  });
});
