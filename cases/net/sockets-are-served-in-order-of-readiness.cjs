// One poll serves sockets in the order in which they were written to, not the order of their
// creation.
// rule: poll-batch-order
// features: immediate net
const net = require('node:net');

const peers = [];
const server = net.createServer((peer) => {
  if (peers.push(peer) < 3) return;
  server.close();
  setImmediate(() => setImmediate(send));
});
function send() {
  for (const index of [2, 0, 1]) peers[index].end(`socket ${index}`);
  setImmediate(() => console.log('immediate'));
}
server.listen(0, '127.0.0.1', () => {
  for (let made = 0; made < 3; made++) {
    net.connect(server.address().port, '127.0.0.1').on('data', (chunk) => console.log(`${chunk}`));
  }
});
