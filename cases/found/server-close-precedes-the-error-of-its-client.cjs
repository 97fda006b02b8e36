// A server that closes while a client is connecting calls back before that client fails.
// rule: net-server-close-is-tick
// features: net

const net = require('node:net');

const server = net.createServer(() => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('error', () => console.log('client error'));
  client.on('close', () => console.log('client close'));
  server.close(() => console.log('server closed'));
});
