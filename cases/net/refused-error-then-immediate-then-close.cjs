// A refused connection emits error before that iteration's immediates and close after them.
// rule: net-refused-in-poll
// features: immediate net
const net = require('node:net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  const client = net.connect(port, '127.0.0.1', () => console.log('connect'));
  client.on('error', (error) => console.log(error.code));
  client.on('close', (hadError) => console.log('close', hadError));
  setImmediate(() => {
    console.log('iteration 1');
    setImmediate(() => console.log('iteration 2'));
  });
});
