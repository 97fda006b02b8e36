// A connect listener runs in poll, so its immediate beats its overdue timeout.
// rule: immediate-before-timeout-in-io
// features: timeout immediate date net
const net = require('node:net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    setTimeout(() => console.log('timeout'), 1);
    setImmediate(() => console.log('immediate'));
    client.end();
    const end = Date.now() + 5;
    while (Date.now() < end);
  });
});
