// A loopback connection is made in the first poll: after promise jobs and before a queued
// immediate.
// rule: net-connect-in-poll
// features: promise immediate net
const net = require('node:net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('immediate'));
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connect');
    client.end();
  });
  Promise.resolve().then(() => console.log('promise'));
});
