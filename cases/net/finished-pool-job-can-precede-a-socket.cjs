// A stat that finishes before a socket is written to is delivered first; the data never misses that
// poll.
// rule: poll-batch-order
// features: immediate date fs net
const fs = require('node:fs');
const net = require('node:net');

function send(peer) {
  fs.stat(__filename, () => console.log('stat'));
  const end = Date.now() + 10;
  while (Date.now() < end);
  peer.end('hello');
  setImmediate(() => console.log('immediate'));
}
const server = net.createServer((peer) => {
  server.close();
  setImmediate(() => setImmediate(send, peer));
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('data', () => console.log('data'));
});
