// Awaiting connect on a refused socket throws in time to listen for its close.
// rule: net-refused-in-poll
// features: promise immediate events net
const { once } = require('node:events');
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', async () => {
  const { port } = server.address();
  server.close();
  const client = net.connect(port, '127.0.0.1');
  await once(client, 'connect').catch((error) => console.log('caught', error.code));
  setImmediate(() => console.log('immediate'));
  await once(client, 'close');
  console.log('closed');
});
