// A stat started after a socket became readable is delivered after that socket's data.
// rule: poll-batch-order
// features: immediate date fs net
const fs = require('node:fs');
const net = require('node:net');

function send(peer) {
  peer.end('hello');
  fs.stat(__filename, () => console.log('stat'));
  const end = Date.now() + 5;
  while (Date.now() < end);
}
const server = net.createServer((peer) => {
  server.close();
  setImmediate(() => setImmediate(send, peer));
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').on('data', () => console.log('data'));
});
