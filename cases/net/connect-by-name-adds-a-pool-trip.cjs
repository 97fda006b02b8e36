// Connecting to localhost looks the name up first, so connect cannot come in the first poll.
// rule: dns-name-is-pool-job
// features: immediate net
const net = require('node:net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect({ port: server.address().port, host: 'localhost', family: 4 });
  client.on('connect', () => {
    console.log('connect');
    client.end();
  });
  setImmediate(() => console.log('immediate'));
});
