// end() called by an immediate emits finish after an overdue timeout and before the next immediate.
// rule: net-shutdown-is-pending
// features: timeout immediate date net
const net = require('node:net');

const server = net.createServer((peer) => {
  server.close();
  setImmediate(() => {
    peer.end(() => console.log('finish'));
    setImmediate(() => console.log('immediate'));
    setTimeout(() => console.log('timeout'), 1);
    const end = Date.now() + 5;
    while (Date.now() < end);
  });
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
