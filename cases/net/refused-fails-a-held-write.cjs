// A write held for a connection that is refused gets its error only in the close phase.
// rule: net-refused-in-poll
// features: immediate net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  const client = net.connect(port, '127.0.0.1');
  client.write('hello', (error) => console.log('write failed', Boolean(error)));
  client.on('error', (error) => console.log(error.code));
  setImmediate(() => console.log('immediate'));
});
