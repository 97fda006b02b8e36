// A refused connection with no error listener raises an uncaught exception and still emits close.
// rule: emitter-error-event
// features: process-events net
const net = require('node:net');

process.on('uncaughtException', (error) => console.log('uncaught', error.code));
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  net.connect(port, '127.0.0.1').on('close', () => console.log('close'));
});
