// In a pending callback, as in poll, an immediate beats an overdue timeout.
// rule: immediate-before-timeout-in-io
// features: timeout immediate date net
const net = require('node:net');

function onFinish() {
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end);
}
const server = net.createServer((peer) => {
  server.close();
  setImmediate(() => peer.end(onFinish));
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
