// From Node 20 on, a socket that is destroyed while it looks up its host emits no lookup.
// rule: net-destroy
// features: net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, 'localhost');
  client.on('lookup', () => console.log('lookup'));
  client.on('connect', () => console.log('connect'));
  client.destroy();
  server.close(() => console.log('server closed'));
});
