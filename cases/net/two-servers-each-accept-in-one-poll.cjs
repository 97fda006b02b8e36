// The limit of one accept an iteration is for each server, so two servers both precede an
// immediate.
// rule: net-accepts-per-iteration
// features: immediate net
const net = require('node:net');

setImmediate(() => console.log('immediate'));
for (let made = 0; made < 2; made++) {
  const server = net.createServer((peer) => {
    console.log('connection');
    peer.destroy();
    server.close();
  });
  server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
}
