// A socket that ends gracefully emits close in the close phase too, not from a tick.
// rule: net-destroy
// features: immediate net
const net = require('node:net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.end());
  client.on('end', () => setImmediate(() => console.log('immediate')));
  client.on('close', () => console.log('close'));
});
